package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.bots.internal.Sides;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.GameResult;

/** Words the end of a game. */
final class ResultText {
  private static final List<String> PLACES =
      List.of("first", "second", "third", "fourth", "fifth", "sixth");

  private final Components box;
  private final Event.EndGame end;
  private final Result result;
  private final int turn;
  private final Set<PlayerId> here;
  private final Narrator names;
  private final List<GameResult.Standing> standings;

  private ResultText(Transcript finished, Set<PlayerId> here, Narrator names) {
    this.box = finished.rules().components();
    this.end = (Event.EndGame) finished.events().get(finished.events().size() - 1);
    this.result = end.result();
    this.turn = finished.table().turn();
    this.here = here;
    this.names = names;
    this.standings = standings();
  }

  /** The result of a finished game, for the people at one screen. */
  static GameResult of(Transcript finished, Set<PlayerId> here, Narrator names) {
    ResultText text = new ResultText(finished, here, names);
    GameResult worded =
        text.box.players().size() == 1
            ? text.alone()
            : text.result.winners().isEmpty() ? text.draw() : text.won();
    List<Card> cards =
        text.isResignation() ? List.of() : WinningCards.of(finished, text.result, here);
    return worded.with(new GameResult.Payoff(cards, List.of(), ""));
  }

  private GameResult alone() {
    String whose = here.isEmpty() ? "The" : "Your";
    String score = result.scores().isEmpty() ? "" : whose + " score is " + result.scores().get(0);
    String after = score.isEmpty() ? "" : " " + score + ".";
    if (result.winners().isEmpty()) {
      String why = isResignation() ? "The game was given up" : "The game is over";
      return new GameResult(
          GameResult.Outcome.LOSS,
          "Game over",
          score.isEmpty() && isResignation() ? why : score,
          why + "." + after);
    }
    String wins = here.isEmpty() ? names.name(PlayerId.PLAYER1) + " wins!" : "You win!";
    return new GameResult(GameResult.Outcome.WIN, wins, score, wins + after);
  }

  private GameResult draw() {
    String why = end.ending() == Event.Ending.TURN_LIMIT ? "No turns are left" : "";
    return worded(GameResult.Outcome.DRAW, "A draw", why, "The game is a draw.");
  }

  private GameResult won() {
    PlayerId you = here.size() == 1 ? here.iterator().next() : null;
    boolean ours = here.isEmpty() || here.stream().anyMatch(result::isWonBy);
    String wins = winners(you);
    String how = how();
    if (ours) {
      return worded(
          GameResult.Outcome.WIN, wins + "!", how, wins + " " + how + (you == null ? "." : "!"));
    } else if (standings.size() == 2) {
      return worded(
          GameResult.Outcome.LOSS,
          "You lose",
          box.isBasic() ? how : wins + " " + how,
          wins + " " + how + ".");
    } else if (isResignation()) {
      return worded(
          GameResult.Outcome.LOSS, "You lose", "by resignation", "You lose by resignation.");
    }
    String place = you == null ? "You lose" : place(you);
    return worded(
        GameResult.Outcome.LOSS, place, wins + " " + how, wins + " " + how + ". " + place + ".");
  }

  /** Such as "Ann wins", or "You and Bo win". */
  private String winners(@Nullable PlayerId you) {
    List<String> all =
        result.winners().players().stream()
            .sorted(Comparator.comparing(player -> player != you))
            .map(player -> player == you ? "You" : names.name(player))
            .toList();
    return English.list(all, "")
        + (all.size() > 1 || (you != null && result.isWonBy(you)) ? " win" : " wins");
  }

  private String how() {
    if (result.scores().isEmpty()) {
      return "on turn " + turn + (isResignation() ? ", by resignation" : "");
    }
    String limit = end.ending() == Event.Ending.TURN_LIMIT ? ", as no turns are left" : "";
    return standings.size() == 2
        ? "by " + standings.get(0).score() + " to " + standings.get(1).score() + limit
        : "with a score of " + standings.get(0).score() + limit;
  }

  /** Where all who have not won share a rank, there is no place to speak of. */
  private String place(PlayerId you) {
    int rank =
        standings.stream()
            .filter(standing -> standing.players().contains(you))
            .mapToInt(GameResult.Standing::rank)
            .min()
            .orElseThrow();
    boolean ranked =
        standings.stream()
                .filter(standing -> !standing.won())
                .map(GameResult.Standing::rank)
                .distinct()
                .count()
            > 1;
    return ranked ? "You come " + PLACES.get(rank - 1) : "You lose";
  }

  private boolean isResignation() {
    return end.ending() == Event.Ending.RESIGNED;
  }

  private GameResult worded(
      GameResult.Outcome outcome, String headline, String detail, String sentence) {
    boolean telling = !result.scores().isEmpty() || (standings.size() > 2 && !isResignation());
    return new GameResult(
        outcome, headline, detail, sentence, telling ? standings : List.of(), null);
  }

  /** By teams, unless partners have come out differently. */
  private List<GameResult.Standing> standings() {
    List<PlayerSet> teams = Sides.of(box);
    boolean alike =
        teams.stream()
            .allMatch(
                team ->
                    team.players().stream()
                            .map(player -> Arrays.asList(rank(player), score(player)))
                            .distinct()
                            .count()
                        == 1);
    List<PlayerSet> sides = alike ? teams : box.players().stream().map(PlayerSet::of).toList();
    List<GameResult.Standing> all = new ArrayList<>();
    for (PlayerSet side : sides) {
      PlayerId first = side.players().get(0);
      long ahead =
          sides.stream().filter(other -> rank(other.players().get(0)) < rank(first)).count();
      all.add(
          new GameResult.Standing(
              Sides.name(side, names),
              side.players(),
              1 + (int) ahead,
              score(first),
              result.isWonBy(first)));
    }
    all.sort(Comparator.comparing(GameResult.Standing::rank));
    return List.copyOf(all);
  }

  private int rank(PlayerId player) {
    return result.ranks().get(player.ordinal());
  }

  private @Nullable Integer score(PlayerId player) {
    return result.scores().isEmpty() ? null : result.scores().get(player.ordinal());
  }
}
