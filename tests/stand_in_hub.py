"""A Hugging Face Hub on loopback, with just the routes that publishing and `load_dataset` use."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_standInTokenThatMustNotBePrinted"


@dataclass
class Repo:
    private: bool
    commits: dict = field(default_factory=lambda: {"0" * 40: {".gitattributes": b"*.parquet filter=lfs\n"}})
    tags: dict = field(default_factory=dict)

    def resolve(self, revision):
        return list(self.commits)[-1] if revision == "main" else self.tags.get(revision, revision)


class Hub(ThreadingHTTPServer):
    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), Handler)
        self.repos, self.lfs, self.requests, self.fail_on = {}, {}, [], None
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.env = {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(home),
            "HF_TOKEN": TOKEN,
            "HF_HUB_DISABLE_XET": "1",
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        }
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, body, status=200, headers=()):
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
        if hub.fail_on and hub.fail_on in path:
            return self.reply({"error": "injected fault"}, 400)
        if path.startswith("/lfs/"):
            hub.lfs[path.removeprefix("/lfs/")] = body
            return self.reply({})
        if self.headers.get("Authorization") != f"Bearer {TOKEN}":
            return self.reply({"error": "Invalid credentials"}, 401)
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
        self.reply({"id": name, "sha": sha, "private": repo.private, "siblings": [{"rfilename": f} for f in files]})

    def on_refs(self, repo, **_):
        tags = [{"name": tag, "ref": f"refs/tags/{tag}", "targetCommit": sha} for tag, sha in repo.tags.items()]
        self.reply({"branches": [], "converts": [], "tags": tags})

    def on_preupload(self, files, body, **_):
        def plan(path):
            lfs, old = path.endswith(".parquet"), files.get(path)
            oid = old and (hashlib.sha256(old) if lfs else hashlib.sha1(b"blob %d\0" % len(old) + old)).hexdigest()
            return {"path": path, "uploadMode": "lfs" if lfs else "regular", "shouldIgnore": False, "oid": oid}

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
        oid = hashlib.sha1(body).hexdigest()
        repo.commits[oid] = files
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
                entries[inner] = {"type": kind, "path": inner, "size": len(files.get(inner, b"")), "oid": "1" * 40}
        return self.reply(list(entries.values())) if entries else self.missing("EntryNotFound")

    def on_resolve(self, sha, files, rest, **_):
        if rest not in files:
            return self.missing("EntryNotFound")
        return self.reply(
            files[rest], 200, {"ETag": f'"{hashlib.sha256(files[rest]).hexdigest()}"', "X-Repo-Commit": sha}
        )
