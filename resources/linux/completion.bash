# Bash completion for metablobs. Commands, options, formats and presets are read from the program itself.

_metablobs() {
    local program=${1/#\~/$HOME} current=$2 previous=$3
    local commands command='' help words='' files=''
    commands=$("$program" --help 2>/dev/null | sed -n 's/^  metablobs \([a-z]\+\).*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)

    # What the previous word takes, as the help names it: OUT, FILE, N and so on.
    local value=''
    if [[ $previous =~ ^--?[a-z-]+$ ]]; then
        value=$(sed -nE "s/^  (-., )?$previous(, --[a-z-]+)? <([^>]+)>.*/\3/p" <<<"$help")
    fi

    if [[ $previous == --format ]]; then
        words=$(sed -n '/^Formats:/,/^$/s/^  \([a-z0-9_-]\+\).*/\1/p' <<<"$help")
    elif [[ $value == OUT || $value == FILE ]]; then
        files='*'
    elif [[ -n $value ]]; then
        : # a number or a name, which only the user knows
    elif [[ $current == -* ]]; then
        words=$(sed -nE 's/^  ((-.), )?(--[a-z-]+).*/\2 \3/p' <<<"$help")
    elif [[ $help == *PRESET* || $help == *' IN '* ]]; then
        words=$("$program" presets 2>/dev/null | cut -d' ' -f1)
        ((COMP_CWORD > 1)) || words+=" $commands"
        [[ $help == *PRESET* ]] && files='*.blobs' || files='*'
    fi

    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$current"
        [[ -z $files ]] || compgen -o plusdirs -f -X "!$files" -- "$current"
    )
}

complete -o filenames -F _metablobs metablobs
