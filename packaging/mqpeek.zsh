#compdef mqpeek
# The program supplies the words; where it has none, or the word may be either, files are offered.
local -a offered
offered=(${(f)"$($words[1] --complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
compadd -a offered
(( $#offered && CURRENT > 2 )) || _files
