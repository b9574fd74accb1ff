package quint.client.internal.game;

import java.util.Set;
import java.util.stream.Stream;
import quint.client.internal.sound.Effect;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.text.Narrator;

/** How a finished game is announced to the people at this screen. */
record Verdict(String headline, String detail, Effect jingle) {
  static Verdict of(Transcript finished, Set<Player> here, Narrator names) {
    Event.EndGame end =
        finished.events().stream()
            .flatMap(
                event -> event instanceof Event.EndGame last ? Stream.of(last) : Stream.empty())
            .findAny()
            .orElseThrow();
    if (end.winner() == Winner.DRAW) {
      return new Verdict(
          "A draw", end.ending() == Event.Ending.TURN_LIMIT ? "No turns are left" : "", Effect.TIE);
    }
    Player winner = end.winner().is(Player.PLAYER1) ? Player.PLAYER1 : Player.PLAYER2;
    boolean lost = here.size() == 1 && !here.contains(winner);
    String detail =
        end.ending() == Event.Ending.RESIGNED
            ? "by resignation"
            : "on turn " + finished.table().turn();
    String headline =
        here.size() != 1 ? names.name(winner) + " wins!" : lost ? "You lose" : "You win!";
    return new Verdict(headline, detail, lost ? Effect.LOSE : Effect.WIN);
  }
}
