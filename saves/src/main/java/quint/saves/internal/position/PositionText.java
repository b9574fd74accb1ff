package quint.saves.internal.position;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Audience;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;

/** Writes a transcript's start table and answers as a position's YAML. */
public final class PositionText {
  /** Text with no more separators than this is well within the limit on values. */
  private static final int SURELY_READABLE = 100_000;

  private PositionText() {}

  /** See {@link quint.saves.Positions#write}. */
  public static String whole(Pack pack, Transcript transcript) {
    String reference = PackReference.write(pack);
    boolean isShort = reference.lines().count() == 1;
    return readable(
        "format: "
            + PositionReader.FORMAT
            + "\n"
            + (isShort
                ? reference + withoutPack(transcript)
                : withoutPack(transcript) + reference));
  }

  /** As {@link #whole(Pack, Transcript)}, but names the pack by this bundled name or path. */
  public static String whole(String pack, Transcript transcript) {
    return "format: "
        + PositionReader.FORMAT
        + "\npack: "
        + Spelling.yaml(pack)
        + "\n"
        + withoutPack(transcript);
  }

  /** A position without its format and pack, to go inside another file. */
  public static String withoutPack(Transcript transcript) {
    return of(lastTurn(transcript));
  }

  /** The same game as a transcript that starts where its last turn does. */
  public static Transcript lastTurn(Transcript transcript) {
    Transcript whole = transcript.table().turn() == 0 ? transcript.settled() : transcript;
    List<Event> events = whole.events();
    int from = events.size();
    while (from > 0 && !(events.get(from - 1) instanceof Event.EndTurn)) {
      from--;
    }
    return Transcript.from(whole.rules(), whole.upTo(from).table(), whole.seed())
        .followedBy(events.subList(from, events.size()));
  }

  /**
   * This YAML, which is a position or scenarios.
   *
   * @throws Refusal if it is past a limit of their readers
   */
  public static String readable(String yaml) {
    if (yaml.getBytes(StandardCharsets.UTF_8).length > PositionReader.MAX_BYTES
        || yaml.chars().filter(c -> c == ',' || c == ':').count() > SURELY_READABLE
            && !parses(yaml)) {
      throw new Refusal(
          "that would be too big to read again: the limit is 12 MB and 500,000 values");
    }
    return yaml;
  }

  private static boolean parses(String yaml) {
    try {
      Yaml.parse("", yaml);
      return true;
    } catch (BadInput tooMuch) {
      return false;
    }
  }

  private static String of(Transcript transcript) {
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
