package quint.cli.internal.inspect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.Result;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/** The phrases that the commands' text shares. */
final class CommonText {
  private CommonText() {}

  /** Such as "Ace 1, King 7*", where the star marks a changed value. */
  static String board(List<Card> cards) {
    return cards.isEmpty()
        ? "(empty)"
        : cards.stream().map(CommonText::card).collect(Collectors.joining(", "));
  }

  /** Such as "Ann wins", and then the scores in seat order if there are any. */
  static String result(Result result, Narrator names) {
    List<String> winners = result.winners().players().stream().map(names::name).toList();
    String verdict =
        winners.isEmpty()
            ? result.isDraw() ? "a draw" : "not won"
            : English.list(winners, "") + (winners.size() == 1 ? " wins" : " win");
    List<String> scores = result.scores().stream().map(String::valueOf).toList();
    return scores.isEmpty()
        ? verdict
        : verdict
            + (scores.size() == 1 ? " (score " : " (scores ")
            + String.join(", ", scores)
            + ")";
  }

  /** The pack, and for a save who sat where. */
  static TextLine title(GameFile file) {
    return title(file.pack(), file.header());
  }

  static TextLine title(Pack pack, Optional<SaveHeader> seats) {
    TextLine title = TextLine.of(pack.presentation().title(), Style.GOOD);
    if (seats.isEmpty()) {
      return title;
    }
    Narrator names = Lineup.of(seats.get()).narrator();
    List<String> all = pack.rules().components().players().stream().map(names::name).toList();
    return title.then(
        ": " + (all.size() == 2 ? String.join(" against ", all) : English.list(all, "")));
  }

  private static String card(Card card) {
    boolean changed = card.isChanged() && !card.kind().isMarker();
    return card.isHidden()
        ? "?"
        : card.kind().name() + TextLine.NBSP + card.value() + (changed ? "*" : "");
  }
}
