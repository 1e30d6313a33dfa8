#!/usr/bin/env bash
# Checks the web page's types, lints it, and uses it in Chromium as a designer would.
# DIGDUN_WEB_PICTURES=FOLDER also leaves screenshots there; CHROMIUM names another browser.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
page=$root/examples/hosts/web
tools=$builds/web-tools

[[ ${CHROMIUM:-} ]] || need chromium fonts-dejavu-core
need_npm "$root/tests/hosts/test_web" "$tools"
rm -rf "$tools/page"
cp -R "$page" "$tools/page"
(
    cd "$tools"
    node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 \
        --module es2022 --moduleResolution bundler page/*.js
    node_modules/.bin/eslint --max-warnings 0 ./*.js page
)

"$page/run" --build
WASM=$builds/web/digdun.wasm node --test-reporter=spec "$tools/binding.test.js"
DIGDUN=$1/bin/digdun SERVE=$page/run CHROMIUM=${CHROMIUM:-$(command -v chromium)} \
    node --test-reporter=spec "$tools/page.test.js"
