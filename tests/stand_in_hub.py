"""A Hugging Face Hub on loopback, with just the routes that publishing and `load_dataset` use."""

import base64
import hashlib
import json
import os
import re
import secrets
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN, READ_TOKEN = "hf_standInTokenThatMustNotBePrinted", "hf_standInTokenThatOnlyReads"


@dataclass
class Repo:
    private: bool
    commits: dict = field(default_factory=lambda: {"0" * 40: {".gitattributes": b"*.parquet filter=lfs\n"}})
    tags: dict = field(default_factory=dict)
    gated: str | bool = False

    @property
    def head(self):
        return self.commits[self.resolve("main")]

    def push(self, files):
        self.commits[oid := secrets.token_hex(20)] = files
        return oid

    def resolve(self, revision):
        return list(self.commits)[-1] if revision == "main" else self.tags.get(revision, revision)


def become_client(env):
    """For a fresh process: the real client reads its settings on import. It retries without its pauses."""
    os.environ.update(env)
    time.sleep = lambda seconds: None


def _oid(path, data):
    lfs = path.endswith((".parquet", ".jpg"))
    return lfs, (hashlib.sha256(data) if lfs else hashlib.sha1(b"blob %d\0" % len(data) + data)).hexdigest()


class Hub(ThreadingHTTPServer):
    """`fault` sees each request's number and path. It can give a status, `drop`, or `land` for a reply that is lost."""

    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), Handler)
        self.repos, self.lfs, self.requests, self.fault = {}, {}, [], lambda number, path: None
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.env = {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(home),
            "HF_TOKEN": TOKEN,
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_DISABLE_PROGRESS_BARS": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        }
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, body, status=200, headers=()):
        if self.lost:
            self.close_connection = True
            return
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def missing(self, code):
        self.reply({"error": code}, 404, {"X-Error-Code": code})

    def handle_any(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        hub.requests.append((self.command, path))
        fault = hub.fault(len(hub.requests) - 1, path)
        self.lost = fault in ("drop", "land")
        if fault and fault != "land":
            return self.reply({"error": "injected fault"}, fault)
        if path.startswith("/lfs/"):
            hub.lfs[path.removeprefix("/lfs/")] = body
            return self.reply({})
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        if token not in (TOKEN, READ_TOKEN):
            return self.reply({"error": "Invalid credentials"}, 401)
        if token == READ_TOKEN and (self.command not in ("GET", "HEAD") or path.endswith("/write")):
            return self.reply({"error": "This token is read-only"}, 403)
        if path.endswith("/auth-check/write"):
            return self.reply({})
        if path == "/api/validate-yaml":
            return self.reply({})
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked['organization']}/{asked['name']}"
            status = 409 if name in hub.repos else 200
            hub.repos.setdefault(name, Repo(bool(asked.get("private") or asked.get("visibility") == "private")))
            return self.reply({"url": f"{hub.url}/datasets/{name}"}, status)
        if path.endswith(".git/info/lfs/objects/batch"):
            objects = json.loads(body)["objects"]
            upload = [{**o, "actions": {"upload": {"href": f"{hub.url}/lfs/{o['oid']}"}}} for o in objects]
            return self.reply({"objects": upload})
        match = re.fullmatch(r"(?:/api)?/datasets/([^/]+/[^/]+)(?:/([^/]+)(?:/([^/]+)(?:/(.*))?)?)?", path)
        if not match or match[1] not in hub.repos:
            return self.missing("RepoNotFound")
        name, action, revision, rest = match.groups()
        repo = hub.repos[name]
        if (sha := repo.resolve(revision or "main")) not in repo.commits:
            return self.missing("RevisionNotFound")
        if route := getattr(self, f"on_{action or 'revision'}", None):
            return route(name=name, repo=repo, sha=sha, files=repo.commits[sha], rest=rest or "", body=body)
        return self.missing("EntryNotFound")

    do_GET = do_HEAD = do_POST = do_PUT = handle_any

    def on_revision(self, name, repo, sha, files, **_):
        siblings = [{"rfilename": file} for file in files]
        self.reply({"id": name, "sha": sha, "private": repo.private, "gated": repo.gated, "siblings": siblings})

    def on_settings(self, repo, body, **_):
        asked = json.loads(body)
        repo.gated, repo.private = asked.get("gated", repo.gated), asked["visibility"] == "private"
        self.reply({})

    def on_refs(self, repo, **_):
        tags = [{"name": tag, "ref": f"refs/tags/{tag}", "targetCommit": sha} for tag, sha in repo.tags.items()]
        self.reply({"branches": [], "converts": [], "tags": tags})

    def on_preupload(self, files, body, **_):
        def plan(path):
            lfs, oid = _oid(path, files.get(path, b""))
            mode = "lfs" if lfs else "regular"
            return {"path": path, "uploadMode": mode, "shouldIgnore": False, "oid": oid if path in files else None}

        self.reply({"files": [plan(file["path"]) for file in json.loads(body)["files"]]})

    def on_commit(self, name, repo, sha, files, body, **_):
        files = dict(files)
        for line in map(json.loads, body.splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "header" and value.get("parentCommit") != sha:
                return self.reply({"error": "stale parent"}, 412)
            if kind == "deletedFile":
                del files[value["path"]]
            elif kind != "header":
                files[value["path"]] = (
                    self.server.lfs[value["oid"]] if kind == "lfsFile" else base64.b64decode(value["content"])
                )
        oid = repo.push(files)
        return self.reply({"commitOid": oid, "commitUrl": f"{self.server.url}/datasets/{name}/commit/{oid}"})

    def on_tag(self, repo, sha, body, **_):
        tag = json.loads(body)["tag"]
        status = 409 if tag in repo.tags else 200
        repo.tags.setdefault(tag, sha)
        self.reply({}, status)

    def on_tree(self, files, rest, **_):
        prefix, recursive = f"{rest}/".lstrip("/"), "recursive=true" in self.path.lower()
        entries = {}
        for path in (path for path in files if path.startswith(prefix)):
            parts = path.removeprefix(prefix).split("/")
            for depth in range(1, len(parts) + 1 if recursive else 2):
                inner = prefix + "/".join(parts[:depth])
                kind = "file" if inner in files else "directory"
                (lfs, oid), size = _oid(inner, files.get(inner, b"")), len(files.get(inner, b""))
                entries[inner] = {"type": kind, "path": inner, "size": size, "oid": "1" * 40 if lfs else oid}
                entries[inner] |= {"lfs": {"oid": oid, "size": size, "pointerSize": 130}} if lfs else {}
        return self.reply(list(entries.values())) if entries else self.missing("EntryNotFound")

    def on_resolve(self, sha, files, rest, **_):
        if rest not in files:
            return self.missing("EntryNotFound")
        data, headers = files[rest], {"ETag": f'"{_oid(rest, files[rest])[1]}"', "X-Repo-Commit": sha}
        if span := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            return self.reply(data[int(span[1]) : int(span[2] or len(data)) + 1], 206, headers)
        return self.reply(data, 200, headers)
