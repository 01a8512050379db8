#!/usr/bin/env bash
# The docs' links and paths lead somewhere, and the README leads to every page.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"

# shellcheck disable=SC2016 # The backticks are Markdown's.
anchors() {
    sed -n '/^```/,/^```/!s/^##* //p' "$1" | tr 'A-Z ' a-z- | tr -cd 'a-z0-9_\n-'
}

for page in "${pages[@]}"; do
    cd "$(dirname "$page")" || exit 1
    while IFS='#' read -r file anchor; do
        [[ -e ${file:=$page} ]] || fail "$page: there is no $file"
        [[ -z $anchor ]] || anchors "$file" | grep -qx -- "$anchor" ||
            fail "$page: $file has no heading #$anchor"
    done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page")

    # shellcheck disable=SC2016 # The backticks are Markdown's.
    while read -r path; do
        [[ -e $root/$path ]] || fail "$page: there is no $path"
    done < <(grep -oP '`\K(src|include|levels|tests|docs)/[a-z0-9_./-]*(?=[` ])' "$page")

    [[ $page == */README.md ]] || grep -qF "](${page#"$root"/})" "$root/README.md" ||
        fail "the README has no link to $page"
done

cd "$root" || exit 1
while read -r path; do
    [[ -e $path ]] || fail "the code names $path, which is not there"
done < <(grep -rhoE '\bdocs/[a-z]+\.md' src include tests | sort -u)
finish
