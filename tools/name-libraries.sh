#!/bin/sh
# name-libraries.sh FILE FLAG...: writes C that lists the shared libraries to which the -l flags led
# when FILE was linked.
set -eu

needed=$(LC_ALL=C objdump -p "$1" | awk '$1 == "NEEDED" { print $2 }')
shift
echo 'const char *const picture_library_names[] = {'
for flag; do
    case $flag in
    -l*)
        name=$(echo "$needed" | grep -m 1 "^lib${flag#-l}[0-9]*\.so") || {
            echo "$flag is no shared library; build with PICTURE_LIBRARIES=linked" >&2
            exit 1
        }
        echo "    \"$name\","
        ;;
    esac
done
echo '    0};'
