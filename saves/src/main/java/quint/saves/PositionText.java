package quint.saves;

import java.util.List;
import java.util.StringJoiner;
import quint.engine.Audience;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.internal.AnswerList;
import quint.saves.internal.Spelling;

/** Writes a transcript's start table and answers as a position's YAML. */
final class PositionText {
  private PositionText() {}

  static String of(Transcript transcript) {
    Table table = transcript.start();
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add("active: " + table.active().id());
    lines.add("turn: " + table.turn());
    lines.add("seed: " + transcript.seed());
    if (table.turn() == 0 || !Box.accountsFor(table)) {
      lines.add("whole: true");
    }
    for (Player player : Player.values()) {
      lines.add(player.id() + ":");
      for (Zone zone : List.of(Zone.BOARD, Zone.HAND, Zone.DISCARD, Zone.DECK)) {
        List<String> cards = table.cards(player, zone).stream().map(PositionText::card).toList();
        lines.add("  " + zone.id() + ": " + Spelling.list(cards));
      }
    }
    List<String> answers = AnswerList.write(transcript);
    if (!answers.isEmpty()) {
      lines.add("answers: " + Spelling.list(answers));
    }
    return lines.toString();
  }

  private static String card(Card card) {
    String plain = Spelling.yaml(card.toString());
    Place host = card.host();
    String details =
        (card.seenBy() == Audience.NOBODY ? "" : ", seen-by: " + Spelling.of(card.seenBy()))
            + (host == null ? "" : ", attached-to: " + Spelling.of(host));
    return details.isEmpty() ? plain : "{card: " + plain + details + "}";
  }
}
