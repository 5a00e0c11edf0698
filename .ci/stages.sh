# How .ci/run runs its stages.
# shellcheck shell=bash disable=SC2154 # .ci/run sets $jobs and $scratch

# run_stage FUNCTION: runs it in a shell of its own, which stops at the first command that fails.
# Its log is printed whole if it passes, and is left in $scratch if not.
run_stage() {
    local log=$scratch/$1.log TIMEFORMAT='%0R s; CPU %0U s user, %0S s system' status=0 took
    echo "-- $1 has begun"
    took=$({ time bash -euo pipefail -c "$1" </dev/null >"$log" 2>&1; } 2>&1) || status=$?
    sed -i -E '/^  (CC|CCLD|GEN) |^[0-9]+ warnings? generated/d' "$log"
    if [ "$status" != 0 ]; then
        echo "-- $1 has FAILED ($took); its log is below"
        return 1
    fi
    printf '\n== %s passed (%s)\n%s\n' "$1" "$took" "$(cat "$log")"
    rm "$log"
}

# side_by_side FUNCTION...: runs them in that order, as many at once as there are cores, so name the
# longest first. All of them run; if any failed, their logs come last and the script ends.
side_by_side() {
    local log
    # shellcheck disable=SC2046 # one argument for each
    export -f $(compgen -A function)
    # shellcheck disable=SC2016 # for that bash to expand
    printf '%s\n' "$@" | xargs -P "$jobs" -n 1 bash -c 'run_stage "$1"' - && return
    for log in "$scratch"/*.log; do
        printf '\n== %s FAILED\n' "$(basename "$log" .log)"
        cat "$log"
    done
    exit 1
}
