#!/bin/sh
# Builds, in /opt/mashang/LANGUAGE, what makes that language quick to compile.
# The Docker image and the bubblewrap backend both run it, once.
set -eu
mkdir -p "/opt/mashang/$1"
cd "/opt/mashang/$1"

case $1 in
cpp)
    mkdir -p bits
    echo '#include <bits/stdc++.h>' >all.h
    g++ -std=gnu++20 -O2 -g1 -pthread -x c++-header all.h -o bits/stdc++.h.gch
    ;;
go)
    GOCACHE=$PWD/cache go list -export -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' std >importcfg
    ln -sf "$(go env GOTOOLDIR)/compile" "$(go env GOTOOLDIR)/link" .
    ;;
esac
chmod -R a+rX .
