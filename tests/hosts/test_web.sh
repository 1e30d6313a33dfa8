#!/usr/bin/env bash
# Checks the web page's types, lints it, and uses it in Chromium and Firefox as a designer would.
# DIGDUN_WEB_PICTURES=FOLDER also leaves screenshots there; CHROMIUM and FIREFOX name other browsers.
# shellcheck source=../../.ci/common.sh
source "$(dirname "$0")/../../.ci/common.sh"
hosts=$root/examples/hosts
tools=$builds/web-tools

[[ ${CHROMIUM:-} ]] || need chromium fonts-dejavu-core
[[ ${FIREFOX:-} ]] || need firefox-esr
need xvfb xauth libglx-mesa0 "${software_gl_packages[@]}"
need_npm "$root/tests/hosts/test_web" "$tools"
rm -rf "$tools"/{page,generate}
cp -R "$hosts/web" "$tools/page"
cp -R "$hosts/js" "$tools/page/digdun"
cp -R "$hosts/generate" "$tools"
(
    cd "$tools"
    tsc=(node_modules/.bin/tsc --allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022
        --module es2022 --moduleResolution bundler)
    "${tsc[@]}" page/*.js
    "${tsc[@]}" generate/*.mjs
    node_modules/.bin/eslint --max-warnings 0 ./*.js page generate
)

"$hosts/web/run" --build
mkdir project
(cd "$hosts/js" && npm pack --silent --pack-destination "$OLDPWD") >packed
(
    cd project
    echo '{"type": "module"}' >package.json
    npm install --silent --offline --no-audit --no-fund "../$(<../packed)"
    cp "$tools/binding.test.js" "$root/tests/hosts/test_web/typed.ts" .
    DIGDUN=$1/bin/digdun HEADERS=$1/include node --test-reporter=spec binding.test.js
    # shellcheck disable=SC2016 # The backticks fence the manual's example.
    sed -n '/^```js/,/^```/ { /^```/!p }' "$root/docs/bindings.md" >manual.js
    grep -q findPath manual.js
    node manual.js
    "$tools/node_modules/.bin/tsc" --strict --noEmit --target es2022 --module nodenext typed.ts
)

export DIGDUN=$1/bin/digdun SERVE=$hosts/web/run PACKAGE=$PWD/project/node_modules/digdun
export THREE=$builds/web-libraries/node_modules/three
# Firefox has WebGL only in a window.
for browser in ${BROWSERS:-chromium firefox}; do
    BROWSER=$browser CHROMIUM=${CHROMIUM:-$(command -v chromium)} FIREFOX=${FIREFOX:-$(command -v firefox-esr)} \
        xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" \
        node --test-reporter=spec --test-name-pattern="${SCENARIOS:-.}" "$tools/page.test.js"
done
