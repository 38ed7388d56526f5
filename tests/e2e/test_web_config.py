"""TLS and basic auth, from a web config file."""

import base64
import concurrent.futures
import contextlib
import http.client
import ssl

import pytest

from tests.e2e import samples
from tests.e2e.servers import tool
from tests.support import TIMEOUT, run, wait_until

pytestmark = pytest.mark.threads

TLS = "tls_server_config: {cert_file: server.crt, key_file: server.key}\n"
HASHES = {
    "first": "$2y$04$nPg3u.cXtO4RyLGMGAD/qeUXgE7S5LC39z29HmcEHV43uFvAvsQXq",
    "sécond:": "$2y$04$Kv/hrEjo0Ise/u8AtD531ulSjYHsAzEi19.6yPO7upMFAS2G8adn.",
}


def users(password):
    return f"basic_auth_users: {{prometheus: {HASHES[password]}}}\n"


def login(password, user="prometheus"):
    return {"Authorization": "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()}


def make_certificate(folder, name):
    """Returns a client's context that trusts only the new certificate."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", f"{name}.key"]
    subject = ["-subj", f"/CN={name}", "-addext", "subjectAltName=IP:127.0.0.1"]
    tool("openssl", "req", "-x509", *key, *subject, "-out", f"{name}.crt", cwd=folder)
    return ssl.create_default_context(cafile=folder / f"{name}.crt")


def get(daemon, path, context=None, headers={}):
    """The status and body, or None and the error."""
    if context:
        client = http.client.HTTPSConnection("127.0.0.1", daemon.port, timeout=TIMEOUT, context=context)
    else:
        client = http.client.HTTPConnection("127.0.0.1", daemon.port, timeout=TIMEOUT)
    try:
        with contextlib.closing(client):
            client.request("GET", path, headers=headers)
            response = client.getresponse()
            return response.status, response.read().decode()
    except (OSError, http.client.HTTPException) as error:
        return None, str(error)


@pytest.fixture
def web_config(tmp_path):
    return tmp_path / "web.yml"


@pytest.fixture
def serve(start_daemon, web_config, log):
    def start(text, context=None, headers={}):
        web_config.write_text(text)
        daemon = start_daemon("--web-config", web_config, log, wait=False)
        wait_until(lambda: get(daemon, "/-/ready", context, headers)[0] == 200, daemon.log)
        return daemon

    return start


def test_tls_with_basic_auth(serve, tmp_path, log):
    trust = make_certificate(tmp_path, "server")
    daemon = serve(TLS + users("sécond:"), trust, login("sécond:"))
    samples.append(log, samples.line(samples.ITEM_SIZE))
    wait_until(lambda: "item_size" in get(daemon, "/api/v1/rejections", trust, login("sécond:"))[1])
    assert get(daemon, "/", trust, login("sécond:") | {"Host": "web.example"})[0] == 200
    assert get(daemon, "/metrics", None, login("sécond:"))[0] is None
    for wrong in [{}, login("first"), login(""), login("sécond:", "nobody"), {"Authorization": "Basic !"}]:
        assert [get(daemon, path, trust, wrong)[0] for path in ("/metrics", "/")] == [401, 401], wrong


def test_wrong_passwords_do_not_lock_out_the_scraper(serve):
    daemon = serve(users("first"), headers=login("first"))
    with concurrent.futures.ThreadPoolExecutor(40) as pool:
        guesses = [pool.submit(get, daemon, "/metrics", None, login(f"guess{i}")) for i in range(40)]
        assert {get(daemon, "/metrics", None, login("first"))[0] for _ in range(20)} == {200}
        assert {guess.result()[0] for guess in guesses} <= {401, 429}


def test_client_certificates(serve, tmp_path):
    anonymous = make_certificate(tmp_path, "server")
    clients = {who: ssl.create_default_context(cafile=tmp_path / "server.crt") for who in ("known", "rogue")}
    for name, context in clients.items():
        make_certificate(tmp_path, name)
        context.load_cert_chain(tmp_path / f"{name}.crt", tmp_path / f"{name}.key")
    demand = ", client_auth_type: RequireAndVerifyClientCert, client_ca_file: known.crt}"
    daemon = serve(TLS.replace("}", demand), clients["known"])
    assert get(daemon, "/", clients["known"], {"Host": "web.example"})[0] == 200
    for context in anonymous, clients["rogue"]:
        assert get(daemon, "/metrics", context)[0] is None


def test_a_reload_takes_new_certificates_and_passwords(serve, tmp_path, web_config):
    old = make_certificate(tmp_path, "server")
    daemon = serve(TLS + users("first"), old, login("first"))
    new = make_certificate(tmp_path, "server")
    web_config.write_text(TLS + users("sécond:"))
    daemon.reload()
    wait_until(lambda: get(daemon, "/metrics", new, login("sécond:"))[0] == 200)
    assert get(daemon, "/metrics", new, login("first"))[0] == 401
    assert get(daemon, "/metrics", old, login("sécond:"))[0] is None


def test_a_reload_with_a_broken_key_keeps_the_old_one(serve, tmp_path):
    trust = make_certificate(tmp_path, "server")
    daemon = serve(TLS, trust)
    (tmp_path / "server.key").write_text("half a file")
    daemon.reload()
    daemon.wait_for_log("server.key")
    assert "\nquotatail_config_last_reload_successful 0\n" in get(daemon, "/metrics", trust)[1]


def test_extra_headers(serve):
    daemon = serve("http_server_config: {headers: {X-Frame-Options: deny}}")
    assert daemon.get("/metrics").headers["X-Frame-Options"] == "deny"


@pytest.mark.parametrize(
    "text, message",
    [
        (TLS.replace("server.crt", "absent.crt"), "absent.crt: No such file or directory"),
        (TLS.replace("server.key", "other.key"), "that certificate's unencrypted key"),
        (TLS.replace("cert_file", "cert_fle"), "did you mean 'cert_file'"),
        (TLS.replace("}", ", client_ca_file: other.crt}"), "RequireAndVerifyClientCert"),
        ("basic_auth_users: {prometheus: hunter2}", "not a bcrypt hash"),
    ],
)
def test_a_mistake_is_one_clear_line(tmp_path, web_config, log, text, message):
    make_certificate(tmp_path, "server")
    make_certificate(tmp_path, "other")
    web_config.write_text(text)
    flags = ["--listen", "127.0.0.1:0", "--state-dir", tmp_path / "state", "--web-config", web_config]
    [line] = run("run", *flags, log, status=2).stderr.splitlines()
    assert "web.yml:1" in line and message in line and "hunter2" not in line
