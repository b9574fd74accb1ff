package quint.saves.internal.position;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Yaml;
import quint.engine.BrokenRules;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.program.Revision;
import quint.saves.internal.position.PositionText.Replayed;

/** Reads positions. Each method throws {@link BadInput} with every problem it finds. */
public final class PositionReader {
  /** The most bytes that a position may have: room for the largest pack, in quotes, and a table. */
  public static final int MAX_BYTES = 12 << 20;

  private static final int MAX_WITHOUT_PACK = 1 << 20;
  private static final Pattern PACK_INSIDE = Pattern.compile("(?m)^pack:\\s+-\\s");

  /** Format 2 says that the pack is in format 2, or that the answers need the second revision. */
  static final int FORMAT = 2;

  public static final String LIMIT =
      "a position may have at most 1 MB, or 12 MB with its pack inside";
  private static final List<String> KEYS =
      List.of(
          "format", "pack", "active", "turn", "seed", "whole", "players", "options", "decks",
          "player1", "player2", "player3", "player4", "player5", "player6", "table", "answers",
          "puzzle");

  private final Packs packs;

  public PositionReader(Packs packs) {
    this.packs = packs;
  }

  /** Reads a file. A pack's path is tried from the file's folder, then from the working folder. */
  public ParsedPosition read(Path file) {
    return parse(file.toString(), TextFiles.read(file, MAX_BYTES, LIMIT), file.resolveSibling(""));
  }

  /**
   * Reads text, such as the clipboard's.
   *
   * @param name what errors call it
   * @param folder where a pack's path starts
   */
  public ParsedPosition parse(String name, String text, Path folder) {
    if (text.length() > MAX_WITHOUT_PACK
        && (text.length() > MAX_BYTES || !PACK_INSIDE.matcher(text).find())) {
      throw new BadInput(Problem.in(name, "this is too big: " + LIMIT));
    }
    Node root = Yaml.parse(name, text);
    refuseOtherFiles(root);
    return read(root, folder, () -> packs.load(Packs.DEFAULT));
  }

  /**
   * Reads a position inside another file.
   *
   * @param usual gives the pack if the position names none
   */
  public ParsedPosition read(Node node, Path folder, Supplier<Pack> usual) {
    node.entry("format")
        .filter(format -> !format.isBlank())
        .ifPresent(format -> FormatKey.check(format, FORMAT, "position"));
    Problems problems = new Problems();
    Fields fields = Notation.withPlayerKeys(node).fields(problems, KEYS);
    Pack pack = setUp(PackReference.load(fields, folder, packs, usual), fields, folder);
    long seed = fields.read("seed", typed -> typed.whole(Long.MIN_VALUE, Long.MAX_VALUE), 0L);
    Table start = new TableReader(pack.rules(), fields, problems).table(seed);
    StartingPhase.check(pack.rules(), start, fields);
    Transcript transcript = Transcript.from(pack.rules(), start, seed);
    return playAnswers(pack, transcript, fields);
  }

  /** Without "players", there are as many as the last seat that is named needs. */
  private static Pack setUp(Pack pack, Fields fields, Path folder) {
    int last =
        PlayerId.first(PlayerId.MOST).stream()
            .filter(player -> fields.has(player.id()))
            .mapToInt(PlayerId::number)
            .max()
            .orElse(0);
    int players =
        fields.read(
            "players",
            node -> node.integer(1, PlayerId.MOST),
            last <= pack.setup().players()
                ? 0
                : pack.playerCounts().stream()
                    .filter(count -> count >= last)
                    .findFirst()
                    .orElse(0));
    Map<String, String> options = new HashMap<>();
    fields
        .get("options")
        .ifPresent(
            node ->
                node.entries()
                    .forEach(option -> options.put(option.name(), option.value().text())));
    List<Deck> decks =
        fields.get("decks").map(list -> PositionDecks.read(list, pack, folder)).orElse(List.of());
    if (decks.size() > (players == 0 ? pack.setup().players() : players)) {
      throw fields.keySpot("decks").error("there are more decks here than players");
    }
    try {
      return pack.with(new GameSetup(players, options, decks));
    } catch (Refusal unfit) {
      throw fields
          .keySpot(players == 0 || pack.playerCounts().contains(players) ? "options" : "players")
          .error(String.valueOf(unfit.getMessage()));
    }
  }

  /**
   * Plays the answers under the current rules, or under the first revision if they were given
   * there. That is assumed when they fit only the first, or when the position says {@code format:
   * 1} and the two revisions disagree about where they lead.
   */
  private static ParsedPosition playAnswers(Pack pack, Transcript start, Fields fields) {
    int format = fields.read("format", typed -> typed.integer(1, FORMAT), 0);
    Optional<Node> puzzle = fields.get("puzzle");
    if (format > 1 || start.rules().revision() == Revision.FIRST) {
      return new ParsedPosition(pack, answered(start, fields), puzzle, format > 1);
    }
    Supplier<ParsedPosition> first =
        () -> {
          Pack old = pack.underRevision(Revision.FIRST);
          return new ParsedPosition(
              old, answered(PositionText.startUnder(old.rules(), start), fields), puzzle, false);
        };
    Supplier<Optional<Replayed>> then = () -> Replayed.of(() -> first.get().transcript());
    Transcript current;
    try {
      current = answered(start, fields);
    } catch (BadInput unfit) {
      if (then.get().isEmpty()) {
        throw unfit;
      }
      return first.get();
    }
    boolean differs =
        format == 1
            && then.get()
                .filter(old -> !Optional.of(old).equals(Replayed.of(() -> current)))
                .isPresent();
    return differs ? first.get() : new ParsedPosition(pack, current, puzzle, false);
  }

  /** The wrong sort of file gets one sentence that says so, not an error for each of its keys. */
  private static void refuseOtherFiles(Node root) {
    if (root.items().stream().anyMatch(item -> hasAny(item, "given", "scenarios"))) {
      throw root.error("this is a scenario, not a position. Run it with `quint test`.");
    } else if (hasAny(root, "cards", "extends")) {
      throw root.error("this is a pack, not a position. Play it with `quint play --pack`.");
    } else if (!(root instanceof Node.Mapping) && !root.isBlank()) {
      throw root.error(
          "this is neither a save nor a position, which has keys such as \"player1: {board: [...]}\"");
    }
  }

  private static boolean hasAny(Node node, String... keys) {
    return node instanceof Node.Mapping
        && Stream.of(keys).anyMatch(key -> node.entry(key).isPresent());
  }

  private static Transcript answered(Transcript start, Fields fields) {
    List<Node> answers = fields.items("answers");
    if (answers.isEmpty()) {
      return start;
    }
    List<Event> events = new ArrayList<>();
    try {
      Game game = start.game(Horizon.GAME_END, events::add);
      answers.forEach(answer -> AnswerList.give(game, answer));
    } catch (BrokenRules | Refusal broken) {
      throw fields.spot().error("the pack's rules fail from this table: " + broken.getMessage());
    }
    return start.followedBy(events);
  }
}
