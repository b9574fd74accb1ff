package quint.journey.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.bots.internal.Seats;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.DeckRules;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;
import quint.engine.CardKind;
import quint.engine.Refusal;

/**
 * Reads a {@code journey.yaml}: first its keys, then its scripts, and then all that names a card.
 */
final class JourneyFile {
  private static final int MOST_STAGES = 30;
  private static final int MOST_IN_A_STAGE = 4;
  private static final int MOST_RELICS = 100;
  private static final int MOST_LIVES = 9;
  private static final int MOST_RANKS = 9;
  private static final int MOST_UNLOCKS = 30;
  private static final int LONGEST_NAME = 40;
  private static final int LONGEST_PARAGRAPH = 1_000;

  private final Problems problems = new Problems();
  private final Pack base;
  private final Fields journey;
  private final Map<String, Fields> stages;
  private final Map<String, Fields> rivals;
  private final Map<String, Fields> relics;
  private final Map<String, Fields> twists = new HashMap<>();
  private final JourneyPacks packs;

  JourneyFile(Packs loader, Pack base) {
    this.base = base;
    if (!Journey.isIn(base)) {
      throw new BadInput(
          Problem.in(base.name(), "this pack has no " + Journey.FILE + ", so it has no journey"));
    }
    Node root =
        new Yaml(problems).read(base.label(Journey.FILE), base.text(Journey.FILE).orElseThrow());
    root.entry("format")
        .ifPresent(format -> FormatKey.check(format, JourneyFormat.VERSION, "journey"));
    journey = Setting.read(root, JourneyFormat.JOURNEY, problems);
    problems.attempt(
        () -> journey.require("map", "List the stages, as in gate: {rivals: [porter]}."));
    stages = sections("map", MOST_STAGES, JourneyFormat.STAGE);
    rivals = sections("rivals", MOST_STAGES * MOST_IN_A_STAGE, JourneyFormat.RIVAL);
    relics = sections("relics", MOST_RELICS, JourneyFormat.RELIC);
    rivals.forEach(
        (id, rival) ->
            rival
                .get("twist")
                .ifPresent(
                    twist ->
                        problems.attempt(
                            () ->
                                twists.put(
                                    id, Setting.read(twist, JourneyFormat.TWIST, problems)))));
    problems.throwIfAny();
    List<Node.Entry> effects = new ArrayList<>();
    entries("relics").forEach(relic -> effects.add(marker(Relic.PREFIX, relic, relic.value())));
    entries("rivals").stream()
        .filter(rival -> twists.containsKey(rival.name()))
        .forEach(
            rival ->
                effects.add(
                    marker(Rival.PREFIX, rival, rival.value().entry("twist").orElseThrow())));
    packs = new JourneyPacks(loader, base, journey, effects, problems);
  }

  Journey read() {
    Deck deck = journey.read("deck", packs::deck, packs.usualDeck());
    List<Journey.Rank> ranks =
        list(
            "ranks",
            MOST_RANKS,
            JourneyFormat.RANK,
            rank ->
                new Journey.Rank(
                    name(rank.require("name")),
                    paragraph(rank, "text"),
                    rank.read("deck", packs::deck, deck)));
    List<Journey.Unlock> unlocks =
        list(
            "unlocks",
            MOST_UNLOCKS,
            JourneyFormat.UNLOCK,
            unlock ->
                new Journey.Unlock(
                    unlock.require("wins").integer(1, 10_000), cards(unlock.require("cards"))));
    Journey read =
        new Journey(
            packs.pack(),
            base.name(),
            new Journey.Story(
                journey.read("title", JourneyFile::name, base.presentation().title()),
                paragraphs(journey, "intro"),
                journey.read("life", JourneyFile::name, "life"),
                paragraphs(journey, "victory"),
                paragraphs(journey, "defeat")),
            journey.read("lives", node -> node.integer(1, MOST_LIVES), 3),
            journey.read(
                "smallest-deck",
                node -> node.integer(1, DeckRules.MOST_CARDS),
                (deck.size() + 1) / 2),
            map(),
            relics.entrySet().stream()
                .map(
                    relic ->
                        new Relic(
                            relic.getKey(),
                            packs.marker(Relic.PREFIX + relic.getKey()),
                            paragraph(relic.getValue(), "about")))
                .toList(),
            journey.read("prizes", this::cards, List.of()),
            unlocks.stream().sorted(Comparator.comparingInt(Journey.Unlock::wins)).toList(),
            ranks.isEmpty() ? List.of(new Journey.Rank("", "", deck)) : ranks,
            packs::traced);
    problems.throwIfAny();
    return read;
  }

  private List<Journey.Stage> map() {
    Set<String> placed = new HashSet<>();
    List<Journey.Stage> map = new ArrayList<>();
    Map<String, List<String>> rows = new LinkedHashMap<>();
    stages.forEach(
        (id, stage) -> rows.put(id, problems.attempt(() -> row(stage, placed), List.of())));
    problems.throwIfAny();
    List<List<String>> inOrder = List.copyOf(rows.values());
    rows.forEach(
        (id, row) -> {
          List<String> onward =
              map.size() + 1 < inOrder.size() ? inOrder.get(map.size() + 1) : List.of();
          List<Rival> there = row.stream().map(rival -> rival(rival, onward)).toList();
          onward.stream()
              .filter(later -> there.stream().noneMatch(rival -> rival.next().contains(later)))
              .forEach(
                  later ->
                      complainOf(
                          later,
                          "no path leads to this rival. Name them in the \"next\" of a rival in the stage before."));
          map.add(
              new Journey.Stage(
                  id,
                  fields(stages, id).read("name", JourneyFile::name, English.title(id)),
                  there));
        });
    rivals.keySet().stream()
        .filter(id -> !placed.contains(id))
        .forEach(id -> complainOf(id, "this rival is in no stage of the \"map\""));
    return List.copyOf(map);
  }

  private List<String> row(Fields stage, Set<String> placed) {
    Node names = stage.require("rivals");
    if (names.items().isEmpty() || names.items().size() > MOST_IN_A_STAGE) {
      throw names.error("a stage needs from 1 to " + MOST_IN_A_STAGE + " rivals");
    }
    for (Node name : names.items()) {
      if (!placed.add(name.oneOf("rival", rivals.keySet()))) {
        throw name.error("this rival is on the map already");
      }
    }
    return names.items().stream().map(Node::name).toList();
  }

  private Rival rival(String id, List<String> onward) {
    Fields rival = fields(rivals, id);
    Fields twist = twists.get(id);
    Fields says =
        rival.read(
            "says",
            node -> Setting.read(node, JourneyFormat.SPEECH, problems),
            Setting.read(
                new Node.Mapping(List.of(), rival.spot()), JourneyFormat.SPEECH, problems));
    return new Rival(
        id,
        rival.read("name", JourneyFile::name, English.title(id)),
        rival.read("role", JourneyFile::name, ""),
        paragraph(rival, "about"),
        rival.read(
            "level",
            node -> some(node).stream().map(JourneyFile::level).toList(),
            List.of(Entrant.of(Level.CLASSIC))),
        rival.read("deck", packs::deck, packs.usualDeck()),
        twist == null ? null : packs.marker(Rival.PREFIX + id),
        twist == null
            ? packs.pack()
            : problems.attempt(() -> packs.changedBy(id, twist), packs.pack()),
        rival.read("goes-first", Node::truth, false),
        rival.read(
            "next",
            node ->
                some(node).stream()
                    .map(next -> next.oneOf("rival of the next stage", onward))
                    .toList(),
            onward),
        new Rival.Speech(
            paragraphs(says, "greeting"),
            paragraphs(says, "again"),
            paragraphs(says, "winning"),
            paragraphs(says, "losing")));
  }

  private static Entrant level(Node node) {
    String[] parts = node.text().split(":", 2);
    Level level = new Node.Scalar(parts[0], true, node.spot()).oneOf("level", Level.class);
    try {
      return parts.length == 1
          ? Entrant.of(level)
          : new Entrant(level.id() + ":" + parts[1].strip(), level, Seats.effort(parts[1]));
    } catch (Refusal wrong) {
      throw node.error(String.valueOf(wrong.getMessage()));
    }
  }

  private List<CardKind> cards(Node names) {
    return names.items().stream()
        .flatMap(
            name -> problems.attempt(() -> Stream.of(packs.card(name)), Stream.<CardKind>empty()))
        .toList();
  }

  private void complainOf(String rival, String message) {
    entries("rivals").stream()
        .filter(entry -> entry.name().equals(rival))
        .forEach(entry -> problems.add(entry.key().spot().problem(message)));
  }

  private List<Node.Entry> entries(String key) {
    return journey.read(key, Node::entries, List.of());
  }

  private Map<String, Fields> sections(String key, int most, List<Setting> keys) {
    Map<String, Fields> read = new LinkedHashMap<>();
    for (Node.Entry entry : atMost(key, most, entries(key))) {
      problems.attempt(
          () ->
              read.put(
                  Vocabulary.newName(entry.key()), Setting.read(entry.value(), keys, problems)));
    }
    return read;
  }

  private <T> List<T> list(String key, int most, List<Setting> keys, Function<Fields, T> reader) {
    List<T> read = new ArrayList<>();
    atMost(key, most, journey.items(key))
        .forEach(
            item ->
                problems.attempt(() -> read.add(reader.apply(Setting.read(item, keys, problems)))));
    return List.copyOf(read);
  }

  private <T> List<T> atMost(String key, int most, List<T> all) {
    if (all.size() > most) {
      throw journey.keySpot(key).error("this has too many entries: the limit is " + most);
    }
    return all;
  }

  private static List<Node> some(Node list) {
    if (list.items().isEmpty()) {
      throw list.error("at least one is needed here");
    }
    return list.items();
  }

  private static Node.Entry marker(String prefix, Node.Entry owner, Node effect) {
    return new Node.Entry(
        new Node.Scalar(prefix + owner.name(), false, owner.key().spot()), effect);
  }

  private static Fields fields(Map<String, Fields> section, String id) {
    return Objects.requireNonNull(section.get(id));
  }

  private static List<String> paragraphs(Fields holder, String key) {
    return holder.read(
        key,
        node -> node.items().stream().map(item -> text(item, LONGEST_PARAGRAPH)).toList(),
        List.of());
  }

  private static String paragraph(Fields holder, String key) {
    return holder.read(key, node -> text(node, LONGEST_PARAGRAPH), "");
  }

  private static String name(Node node) {
    return text(node, LONGEST_NAME);
  }

  private static String text(Node node, int longest) {
    String text = node.text().strip();
    if (text.length() > longest) {
      throw node.error(
          String.format(Locale.ROOT, "this is too long: the limit is %,d characters", longest));
    }
    return text;
  }
}
