#compdef metablobs
# Zsh completion for metablobs. Commands, options, formats and presets are read from the program itself.

local program=${~words[1]} command help entry name action
local -a verbs presets specs match mbegin mend

verbs=(${(f)"$($program --help 2>/dev/null | sed -nE 's/^  metablobs ([a-z]+).*  +(.*)/\1:\2/p')"})
presets=(${(f)"$($program presets 2>/dev/null | sed -E 's/ +/:/')"})
if ((CURRENT > 2)) && [[ -n ${(M)verbs:#${words[2]}:*} ]]; then
    command=$words[2]
    shift words
    ((CURRENT--))
fi
help=$($program $command --help 2>/dev/null)

# Each option on one line, with its wrapped description joined up.
local wrap=$'\n   '
for entry in ${(f)${help//$wrap #/ }}; do
    [[ $entry =~ '^  ((-.), )?(--[a-z-]+)( <([^>]+)>)? +(.*)$' ]] || continue
    case $match[3]:$match[5] in
        *:) action= ;;
        --format:*) action=":format:($(sed -n '/^Formats:/,/^$/s/^  \([a-z0-9_-]\+\).*/\1/p' <<<$help))" ;;
        *:OUT | *:FILE) action=':file:_files' ;;
        *) action=":${match[5]//:/\\:}: " ;;
    esac
    for name in $match[2] $match[3]; do
        specs+=("*${name}[${match[6]//\]/\\]}]$action")
    done
done

local context state state_descr line
local -A opt_args
_arguments $specs '1: :->operand' && return
[[ $state == operand ]] || return

local offered=$compstate[nmatches]
[[ -z $command ]] && ((CURRENT == 2)) && _describe -t commands command verbs
if [[ $help == *PRESET* ]]; then
    _describe -t presets 'bundled preset' presets
    _files -g '*.blobs'
elif [[ $help == *' IN '* ]]; then
    _describe -t presets 'bundled preset' presets
    _files
fi
((compstate[nmatches] > offered))
