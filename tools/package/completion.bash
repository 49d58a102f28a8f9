# shellcheck shell=bash disable=SC2154
# bash's completion for workbook. The keys of _workbook_offers are "--OPTION" for its value,
# "COMMAND -" for its options, and "COMMAND POSITION" or "COMMAND *" for its words.
_workbook() {
    local current=${COMP_WORDS[COMP_CWORD]} command='' option='' position=1 word offer
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $option ]]; then
            [[ $word == = ]] || option=''
        elif [[ $word == -* ]]; then
            option=${_workbook_offers[$word]+$word}
        else
            command=${command:-$word}
            position=$((position + 1))
        fi
    done

    if [[ $option ]]; then
        offer=${_workbook_offers[$option]} current=${current#=}
    elif [[ $current == -* ]]; then
        offer=${_workbook_offers["$command -"]-}
    else
        offer=${_workbook_offers["$command $position"]-${_workbook_offers["$command *"]-}}
    fi

    # With no replies, these options make readline complete the path itself.
    case $offer in
    -f) compopt -o default ;;
    -d) compopt -o dirnames ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current") ;;
    esac
}
complete -F _workbook workbook
