#!/usr/bin/env bash
# Tests the browser app, or with `bench` times it. It needs chromium, npm and Rust's WebAssembly target.
# WHYDOKU_BINARY and WHYDOKU_SITE may name the command and the static site, if they are already built.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ -z ${WHYDOKU_BINARY:-} ]]; then
  cargo build --locked
  WHYDOKU_BINARY=${CARGO_TARGET_DIR:-target}/debug/whydoku
fi
WHYDOKU_SITE=${WHYDOKU_SITE:-$(src/web/site/build)}
export WHYDOKU_BINARY WHYDOKU_SITE
npm install --prefix tests/app --no-package-lock --no-audit --no-fund --loglevel error
if [[ ${1:-} == bench ]]; then node tests/app/bench.mjs; else node --test --test-reporter spec tests/app/app.test.mjs; fi
