//! Just enough of the WebDriver protocol to drive headless Chromium.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

pub struct Browser {
    driver: Child,
    port: u16,
    session: String,
}

impl Browser {
    pub fn start() -> Self {
        let mut command = Command::new("chromedriver");
        let mut driver =
            command.arg("--port=0").stdout(Stdio::piped()).spawn().expect("chromedriver");
        let lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = lines.map(Result::unwrap).find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        });
        let mut browser = Self { driver, port: port.unwrap_or(0), session: String::new() };

        let path = std::env::var_os("PATH").unwrap();
        let binary =
            std::env::split_paths(&path).map(|dir| dir.join("chromium")).find(|f| f.is_file());
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ];
        // Chromium will not start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            args.push("--no-sandbox");
        }
        let wanted = json!({
            "goog:chromeOptions": { "binary": binary.expect("chromium on PATH"), "args": args },
            "goog:loggingPrefs": { "browser": "ALL", "performance": "ALL" },
        });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub fn resize(&self, width: u32, height: u32) {
        let params =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": params });
        self.post("/goog/cdp/execute", command);
    }

    pub fn click(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), json!({}));
    }

    pub fn press(&self, key: char) {
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": strokes }] }),
        );
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The messages of the `browser` or the `performance` log, since it was last read.
    pub fn log(&self, kind: &str) -> Vec<String> {
        let entries = self.post("/se/log", json!({ "type": kind }));
        let message = |entry: &Value| entry["message"].as_str().unwrap().to_owned();
        entries.as_array().unwrap().iter().map(message).collect()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let value = self.send("POST", path, &body.to_string()).unwrap()["value"].take();
        assert!(value.get("error").is_none(), "{path}: {value}");
        value
    }

    fn send(&self, method: &str, path: &str, body: &str) -> std::io::Result<Value> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port))?;
        let (session, length) = (&self.session, body.len());
        let head = format!("Host: localhost\r\nContent-Length: {length}");
        stream.write_all(
            format!("{method} /session{session}{path} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes(),
        )?;
        let mut reply = BufReader::new(stream);
        let headers = reply.by_ref().lines().map_while(Result::ok).take_while(|l| !l.is_empty());
        let lengths = headers.filter_map(|header| {
            header.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok()
        });
        let length = lengths.last().unwrap_or(0);
        Ok(serde_json::from_reader(reply.take(length))?)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.send("DELETE", "", "");
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}
