import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from fixtures.archive import archive_files, zipped

from multiwoz.download import download
from multiwoz.source import open_source
from tod.errors import TodError


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        if self.server.length:
            self.send_header("Content-Length", self.server.length)
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path, tiny_archive, no_download):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.status, server.requests = tiny_archive.read_bytes(), 200, 0
        server.length = len(server.body)
        monkeypatch.setattr("multiwoz.download.URL", f"http://127.0.0.1:{server.server_port}/multiwoz.zip")
        monkeypatch.setenv("TOD_CACHE", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("TOD_MULTIWOZ", raising=False)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("length_known", [True, False])
def test_downloads_once_with_progress_on_stderr(server, capsys, length_known):
    server.length *= length_known
    assert len(list(open_source(None).dialogues("dev"))) == 3
    assert open_source(None).path.read_bytes() == server.body
    assert server.requests == 1
    out, err = capsys.readouterr()
    assert out == "" and "Downloading MultiWOZ" in err


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"status": 404}, "404"),
        ({"body": zipped(archive_files())[:3000]}, "not a whole zip"),
        ({"body": b"<html>Sign in</html>", "length": 0}, "not a whole zip"),
        ({"body": zipped({"README.md": b"hello"}), "length": 0}, "not a whole zip"),
        ({"body": (b := zipped(archive_files()))[:100] + b"\0" * 20 + b[120:], "length": 0}, "damaged"),
    ],
)
def test_a_failed_download_leaves_nothing(server, tmp_path, fault, message):
    vars(server).update(fault)
    with pytest.raises(TodError, match=f"(?s){message}.*--data"):
        download()
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_download_starts_again(server, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("rich.progress.Progress.advance", interrupt)
        download()
    assert list(tmp_path.iterdir()) == []
    assert download().read_bytes() == server.body
