//! `whydoku serve`, and the call that it answers. The page is tested in `tests/app`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread;

use serde_json::{Value, json};
use whydoku::{Solver, web};

use crate::common::{self, in_project, read};

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let mut command = common::command();
        command.args(["serve", "--port", "0", "-q", "--timeout", "100"]).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            child,
            address: line.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned(),
        }
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}",
            body.len()
        );
        // A refusal may come before the end of a long body.
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).ok();
        stream
    }

    fn ask(&self, line: &str, headers: &str, body: &str) -> String {
        let mut reply = Vec::new();
        self.send(line, headers, body).read_to_end(&mut reply).ok();
        String::from_utf8(reply).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn call(request: &Value) -> Value {
    serde_json::from_str(&web::call(&request.to_string(), Solver::new())).unwrap()
}

fn sheet(text: &str) -> Value {
    call(&json!({ "read": { "text": text } }))["answer"]["sheet"].take()
}

#[test]
fn it_answers_only_its_own_page_and_serves_only_its_own_files() {
    let server = Server::start();
    let own = format!("Host: {}", server.address);
    assert!(server.address.starts_with("127.0.0.1:"));
    for (line, headers, body, status) in [
        ("GET /", own.clone(), String::new(), "200"),
        ("GET /main.js", "Host: localhost".to_owned(), String::new(), "200"),
        ("GET /", "Host: example.org".to_owned(), String::new(), "403"),
        ("POST /call", format!("{own}\r\nOrigin: http://example.org"), "{}".to_owned(), "403"),
        ("POST /call", format!("{own}\r\nOrigin: null"), "{}".to_owned(), "403"),
        ("GET /../mod.rs", own.clone(), String::new(), "404"),
        ("GET /Cargo.toml", own.clone(), String::new(), "404"),
        ("POST /call", own.clone(), " ".repeat(web::LARGEST_REQUEST + 1), "413"),
    ] {
        let reply = server.ask(line, &headers, &body);
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{line} {headers}: {reply}");
    }
    assert!(server.ask("GET /", &own, "").contains("content-security-policy: default-src 'self'"));
}

#[test]
fn thirty_clients_get_hints_while_one_counts_an_empty_25x25() {
    let (server, expert) = (Server::start(), read(in_project("puzzles/expert.txt")));
    let own = format!("Host: {}", server.address);
    let empty = json!({ "position": { "format": 1, "size": 25, "givens": vec![0; 625] } });
    let count = json!({ "check": { "sheet": empty, "is_in_full": true } });
    let _counting = server.send("POST /call", &own, &count.to_string());
    let hint = json!({ "ask": { "sheet": sheet(&expert), "task": "hint" } }).to_string();
    thread::scope(|scope| {
        for _ in 0..30 {
            scope.spawn(|| assert!(server.ask("POST /call", &own, &hint).contains("Look at")));
        }
    });
}

#[test]
fn a_bad_request_gets_an_error() {
    let (sheet, far) = (sheet(".3.2..4..1..3.2."), json!({ "row": 9, "col": 1, "digit": 1 }));
    let moved = |cells: Value, action: Value| json!({ "move": { "sheet": sheet, "cells": cells, "action": action } });
    for request in [
        json!({ "nonsense": 1 }),
        json!({ "read": { "file": "!" } }),
        json!({ "make": { "size": 99, "seed": 1 } }),
        json!({ "ask": { "sheet": sheet, "task": { "why-not": far } } }),
        json!({ "edit": { "sheet": sheet, "cells": [], "action": { "draw": ["thermo", null] } } }),
        json!({ "answer": { "sheet": sheet, "technique": "x-wing", "is_named": true, "said": [] } }),
        json!({ "assignment": { "code": "2.abc" } }),
        moved(json!([{ "row": 9, "col": 1 }]), json!("erase")),
        moved(json!([{ "row": 1, "col": 1 }]), json!({ "pen": 9 })),
        moved(json!([]), json!({ "adopt": { "digits": vec![1; 81] } })),
    ] {
        assert!(call(&request)["error"].is_string(), "{request}");
    }
}

#[test]
fn the_page_and_its_words_agree() {
    let words = call(&json!({ "words": {} }))["answer"]["words"].take();
    let files = in_project("src/web/page").read_dir().unwrap();
    let source: String = files.map(|file| read(file.unwrap().path())).collect();
    for rest in source.split("word(\"").skip(1) {
        let id = rest.split('"').next().unwrap();
        assert!(words[id].is_string(), "there is no page-{id}");
    }
    for id in words.as_object().unwrap().keys() {
        let is_composed = |(at, _)| source.contains(&format!("`{}-${{", &id[..at]));
        assert!(
            source.contains(&format!("\"{id}\"")) || id.match_indices('-').any(is_composed),
            "{id}"
        );
    }
}
