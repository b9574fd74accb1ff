package quint.studio.internal.print;

import static quint.studio.internal.pdf.TextDirection.LEFT_TO_RIGHT_MARK;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.CardKind;
import quint.engine.Zone;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.TextStyle;

/** The first pages: how to win, how to play, and where each card starts. */
final class RulesSheet {

  private static final TextStyle BODY = TextStyle.plain(10);

  private final PageFlow flow;

  RulesSheet(PageFlow flow) {
    this.flow = flow;
  }

  void print(Pack pack) throws IOException {
    Presentation game = pack.presentation();
    paragraph(game.title(), TextStyle.bold(26));
    paragraph(game.about(), TextStyle.faint(11));
    heading("How to win");
    String draw = " A game that nobody has won after %s turns is a draw.";
    paragraph(game.goal() + draw.formatted(pack.rules().turnLimit()), BODY);
    heading("How to play");
    for (String rule : game.howToPlay()) {
      paragraph(rule, BODY);
    }
    heading("Before the first game");
    paragraph(
        "Print at actual size, and cut between the marks. The number in a card's corner is its "
            + game.valueName()
            + "; when that changes, put a die or a slip of paper on the card. Sort the cards like this:",
        BODY);
    for (CardKind kind : pack.rules().components().kinds()) {
      String name = LEFT_TO_RIGHT_MARK + kind.name() + LEFT_TO_RIGHT_MARK;
      paragraph(name + ": " + whereItStarts(kind) + ". " + kind.text(), BODY);
    }
  }

  private static String whereItStarts(CardKind kind) {
    List<String> places = new ArrayList<>();
    if (kind.copies() > 0) {
      String where = kind.isMarker() ? " beside" : kind.startsIn() == Zone.BOARD ? " on" : " in";
      places.add(kind.copies() + where + " each player's " + kind.startsIn().id());
    }
    if (kind.supply() > 0) {
      places.add(kind.supply() + " in the supply");
    }
    return places.isEmpty()
        ? PrintAndPlay.copies(kind) + " set aside until a card calls for one"
        : String.join(" and ", places);
  }

  private void heading(String text) throws IOException {
    flow.skip(10);
    paragraph(text, TextStyle.bold(13));
  }

  private void paragraph(String text, TextStyle style) throws IOException {
    flow.paragraph(text, style);
    flow.skip(4);
  }
}
