# shellcheck shell=bash
# Sourced after environment.sh.
: "${root:?}"

# provide_fonts: cuts the Chinese and Japanese faces into build/fonts, where the programs and the packages look for them.
provide_fonts() {
  local folder=$root/build/fonts wanted tools language
  # Only a new character makes them out of date.
  wanted=$({
    cat "$root/packaging/cut_font.py" "$root/third_party/packages-fonts.txt"
    cat "$root"/po/*.po "$root"/levels/*.curling | LC_ALL=C grep -oE $'[\xE2-\xEF][\x80-\xBF]{2}' | LC_ALL=C sort -u
  } | sha256)
  [[ $(cat "$folder/.cut" 2>/dev/null) != "$wanted" ]] || return 0
  tools=$(environment_of fonts)
  echo "Cutting the Chinese and Japanese fonts into $folder" >&2
  mkdir -p "$folder"
  for language in zh ja; do echo "$language"; done |
    xargs -P 2 -I @ "$tools/bin/python3" "$root/packaging/cut_font.py" "$tools/fonts" "$root" @ "$folder/@.ttf"
  cat "$tools"/licenses/font-ttf-noto-cjk/* >"$folder/LICENSE"
  echo "$wanted" >"$folder/.cut"
}
