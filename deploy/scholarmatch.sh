#!/bin/sh
# Becomes bin/scholarmatch in the archive that `scholarmatch pack` writes. A Node packed beside it comes first.
bin=$(dirname "$(readlink -f "$0")")
PATH="$bin:$PATH" exec node "$bin/../dist/cli/main.js" "$@"
