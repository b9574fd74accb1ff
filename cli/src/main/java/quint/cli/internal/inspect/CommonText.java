package quint.cli.internal.inspect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Player;
import quint.engine.Winner;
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

  static String result(Winner winner, Narrator names) {
    return switch (winner) {
      case PLAYER1 -> names.name(Player.PLAYER1) + " wins";
      case PLAYER2 -> names.name(Player.PLAYER2) + " wins";
      case DRAW -> "a draw";
    };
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
    return title.then(": " + names.name(Player.PLAYER1) + " against " + names.name(Player.PLAYER2));
  }

  private static String card(Card card) {
    boolean changed = card.isChanged() && !card.kind().isMarker();
    return card.isHidden()
        ? "?"
        : card.kind().name() + TextLine.NBSP + card.value() + (changed ? "*" : "");
  }
}
