# Greets as the Stockfish that filled the cache, and can search nothing.
while read -r command _; do
	case $command in
	uci) cat "$(dirname "$0")/greeting.txt" ;;
	isready) echo readyok ;;
	go) exit 1 ;;
	esac
done
