# Bash completion for assegai(6): its options, its commands, and the files that they take.
# shellcheck shell=bash

_assegai()
{
    local cur=$2 prev=$3 command='' words='' i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --battle | --file | -f | --seed)
            # Bash makes three words of --seed=7.
            [[ ${COMP_WORDS[i + 1]} == = ]] && ((i++))
            ((i++))
            ;;
        -* | force | preview) ;;
        *)
            command=${COMP_WORDS[i]}
            break
            ;;
        esac
    done
    [[ $prev == = ]] && prev=${COMP_WORDS[COMP_CWORD - 2]}

    COMPREPLY=()
    case $command:$prev in
    :--seed) ;;
    :--battle | :--file | :-f | ?*:--csv | ?*:--svg | \
        cards:* | load:* | period:* | report:* | roster:* | save:* | scenario:* | source:*)
        compopt -o default
        ;;
    :* | help:help)
        words='@COMMANDS@'
        [[ $cur == -* ]] &&
            words='--battle --csv --file --help --json --no-init --seed --svg --version'
        ;;
    odds:odds) words='charge confidence fire melee reaction roll volley' ;;
    balance:balance) words='charge melee simulate' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$cur")
}

complete -F _assegai assegai
