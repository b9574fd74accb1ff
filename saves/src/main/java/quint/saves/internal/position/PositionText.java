package quint.saves.internal.position;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Yaml;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.ImpossibleEvent;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerSet;
import quint.engine.Prompt;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.internal.program.Revision;

/** Writes a transcript's start table and answers as a position's YAML. */
public final class PositionText {
  /** Text with no more separators than this is well within the limit on values. */
  private static final int SURELY_READABLE = 100_000;

  private PositionText() {}

  /** See {@link quint.saves.Positions#write}. */
  public static String whole(Pack pack, Transcript transcript) {
    Pack played = pack.underRevision(transcript.rules().revision());
    boolean tooNew = played.format() > 1 || PackPaths.hasSheets(played.files());
    return whole(tooNew ? format(false) : format(transcript), played, transcript);
  }

  /** A puzzle's position. It always names its revision, since the solution may depend on it. */
  public static String task(Pack pack, Transcript transcript) {
    return whole(
        format(
            transcript.rules().revision() == Revision.FIRST && !PackPaths.hasSheets(pack.files())),
        pack,
        transcript);
  }

  private static String whole(String format, Pack pack, Transcript transcript) {
    String reference = PackReference.write(pack);
    String table = withoutPack(pack, transcript);
    boolean isShort = reference.lines().count() == 1;
    return readable(format + (isShort ? reference + table : table + reference));
  }

  /** Format 1, unless Quint 1.0 would come to another table or question with these answers. */
  private static String format(Transcript transcript) {
    if (transcript.rules().revision() == Revision.FIRST) {
      return format(true);
    }
    Transcript turn = lastTurn(transcript);
    Optional<Replayed> first =
        Replayed.of(
            () ->
                startUnder(turn.rules().underRevision(Revision.FIRST), turn)
                    .followedBy(turn.events()));
    return format(Replayed.of(() -> turn).equals(first));
  }

  private static String format(boolean suitsFirstRevision) {
    return "format: " + (suitsFirstRevision ? 1 : PositionReader.FORMAT) + "\n";
  }

  /** What replaying a game leads to, for comparing two revisions of the rules. */
  record Replayed(
      List<Event> events, List<Transcript.Decision> decisions, Optional<Prompt> prompt) {
    /** Empty if the game can't be played that far. */
    static Optional<Replayed> of(Supplier<Transcript> played) {
      try {
        Transcript settled = played.get().settled();
        Optional<Prompt> prompt =
            Optional.of(settled.game()).filter(Game::isWaiting).map(Game::prompt);
        return Optional.of(new Replayed(settled.events(), settled.decisions(), prompt));
      } catch (BadInput | BrokenRules | ImpossibleEvent | Refusal unfit) {
        return Optional.empty();
      }
    }
  }

  /** The start of a game, under another revision or edition of its rules. */
  public static Transcript startUnder(Rules rules, Transcript game) {
    Table start = game.start();
    if (start.components().equals(rules.components())) {
      return Transcript.from(rules, start, game.seed());
    }
    Table.Builder table =
        Table.builder(rules.components()).turn(start.turn()).active(start.activePlayer());
    for (Pile pile : start.components().piles()) {
      for (Card card : start.cards(pile)) {
        CardKind kind = rules.components().kind(card.id()).orElseThrow();
        table.add(
            pile,
            new Card(
                kind,
                card.value(),
                card.knownTo(),
                card.host(),
                card.faceDown(),
                card.owner(),
                card.numbers(),
                card.remembered()));
      }
    }
    return Transcript.from(rules, table.build(), game.seed());
  }

  /** A position without its format and pack, to go inside another file. */
  public static String withoutPack(Pack pack, Transcript transcript) {
    GameSetup setup = pack.setup();
    String options =
        setup.options().entrySet().stream()
            .map(option -> option.getKey() + ": " + option.getValue())
            .collect(Collectors.joining(", "));
    return (pack.playerCounts().size() > 1 ? "players: " + setup.players() + "\n" : "")
        + (options.isEmpty() ? "" : "options: {" + options + "}\n")
        + PositionDecks.write(pack)
        + of(lastTurn(transcript));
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
   * Checks that a position or a list of scenarios can be read again, and returns it.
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
    lines.add("active: " + table.activePlayer().id());
    lines.add("turn: " + table.turn());
    lines.add("seed: " + transcript.seed());
    if (table.turn() == 0
        || !StartingCards.accountsFor(table)
        || table.components().piles().stream().anyMatch(pile -> hasOddCounters(table, pile))) {
      lines.add("whole: true");
    }
    String holder = "";
    for (Pile pile : Notation.inWrittenOrder(table.components())) {
      for (String line : lines(table, pile)) {
        if (!holder.equals(pile.holderId())) {
          holder = pile.holderId();
          lines.add(holder + ":");
        }
        lines.add("  " + line);
      }
    }
    List<String> answers = AnswerList.write(transcript);
    if (!answers.isEmpty()) {
      lines.add("answers: " + Notation.list(answers));
    }
    return lines.toString();
  }

  /** At any but a basic table, counters are keys of their own, and what is as usual is left out. */
  private static List<String> lines(Table table, Pile pile) {
    Components components = table.components();
    List<String> lines = new ArrayList<>();
    List<String> cards = new ArrayList<>();
    boolean odd = hasOddCounters(table, pile);
    if (odd) {
      TableDraft.counters(components, pile).forEach(kind -> lines.add(kind.id() + ": []"));
    }
    for (Card card : table.cards(pile)) {
      if (components.isBasic() || odd || card.kind().role() != CardKind.Role.COUNTER) {
        cards.add(card(card, pile, components));
      } else if (card.isChanged()) {
        lines.add(card.id() + ": " + components.counter(card.id()).spell(card.value()));
      }
    }
    if (components.isBasic()
        || (components.isUsed(pile) && !pile.name().equals(PileRule.PLAYING))
        || !cards.isEmpty()) {
      lines.add(pile.name() + ": " + Notation.list(cards));
    }
    return lines;
  }

  /** Whether the rules have removed, added or moved a counter, so that keys can't describe them. */
  private static boolean hasOddCounters(Table table, Pile pile) {
    if (table.components().isBasic() || !pile.is(Zone.BOARD)) {
      return false;
    }
    List<CardKind> usual =
        TableDraft.counters(table.components(), pile).stream()
            .filter(kind -> kind.copies() > 0)
            .toList();
    List<CardKind> markers = table.markers(pile).stream().map(Card::kind).toList();
    int end = markers.size();
    while (end > 0 && markers.get(end - 1).role() != CardKind.Role.COUNTER) {
      end--;
    }
    return !markers.subList(0, end).equals(usual);
  }

  private static String card(Card card, Pile pile, Components components) {
    Map<String, Object> details = Notation.details(card, components);
    if (WrittenCard.isKnownToHolder(card.faceDown(), pile, components)) {
      details.putIfAbsent(WrittenCard.SEEN_BY, Notation.of(PlayerSet.NOBODY));
    }
    if (TableDraft.isTrick(components, pile)) {
      details.putIfAbsent(WrittenCard.OWNER, Notation.of(PlayerSet.NOBODY));
    }
    return Notation.yaml(card, details);
  }
}
