package quint.effects.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Presentation;
import quint.effects.Problem;
import quint.effects.StepPlugin;
import quint.effects.internal.expression.Definitions;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CardScript;
import quint.effects.internal.script.GameRules;
import quint.effects.internal.script.Keywords;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.NotedStep;
import quint.effects.internal.script.ScriptReader;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.steps.Steps;
import quint.effects.internal.steps.choices.Responses;
import quint.effects.internal.steps.flow.TurnFlow;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Rules;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.Schooling;

/**
 * Compiles a pack's files into rules, for one number of players and one value of each option. It
 * reads every section first, noting all the problems, and only then links the scripts, when it
 * knows which triggers there are.
 */
public final class PackCompiler {
  private static final int MAX_TURNS = 1_000_000;
  private static final int USUAL_TURN_LIMIT = 200;

  /** A turn is often one card, and a game many deals. */
  private static final int USUAL_TURN_LIMIT_OF_FORMAT_2 = 5_000;

  private static final int USUAL_SLOTS = 6;
  private static final CardKind.Range USUAL_VALUES = new CardKind.Range(0, 99);

  /** All that a pack compiles to. */
  public record Compiled(
      int format,
      Rules rules,
      Presentation presentation,
      CardLayout layout,
      List<String> pluginSteps,
      List<Integer> playerCounts,
      List<GameOption> options,
      GameSetup setup,
      DecksSection decks,
      Schooling schooling,
      List<Problem> warnings) {}

  private final Problems problems = new Problems();
  private final String name;
  private final PackFiles files;
  private final Node root;
  private final Fields pack;
  private final Fields layout;
  private final SetupSection setup;
  private final DecksSection decks;
  private final TablePlan plan;
  private final CardKind.Range values;
  private final CardNumbersSection numbers;
  private final List<CardDefinition> cards;
  private final List<CardKind> counters;
  private final SymbolTable symbols;
  private final ScriptReader scripts;

  /** By its id, what each card does. */
  private final Map<String, List<NotedStep>> steps = new HashMap<>();

  /**
   * Reads what the pack declares.
   *
   * @throws Refusal if the set-up does not fit it
   */
  public PackCompiler(
      PackFiles files, UnaryOperator<String> labels, List<StepPlugin> plugins, GameSetup wanted) {
    this.files = files;
    name = files.own().name();
    PackMerger.Merged merged = PackMerger.read(files, labels, problems);
    root = merged.whole();
    pack = root.fields(problems, Setting.names(PackFormat.PACK), StrayKeys::inPack);
    int format = pack.read("format", node -> node.integer(1, PackFormat.VERSION), 1);
    if (!Setting.requireFormat(pack, PackFormat.PACK, format, problems)) {
      problems.throwIfAny();
    }
    values = pack.read("values", CardDefinition::range, USUAL_VALUES);
    layout =
        pack.read(
            "layout",
            node -> Setting.read(node, PackFormat.LAYOUT, problems),
            Setting.read(Node.Mapping.empty(pack.spot()), PackFormat.LAYOUT, problems));
    Setting.requireFormat(layout, PackFormat.LAYOUT, format, problems);
    setup = new SetupSection(pack, wanted, problems);
    plan = PilesSection.read(pack, format, setup.seats(), problems);
    if (!root.mentions("bonus")) {
      plan.noteNoBonuses();
    }
    CardSetsSection.readAttributes(pack, plan, problems);
    numbers = new CardNumbersSection(pack, plan, problems);
    cards = CardDefinition.readAll(pack, values, plan, numbers, problems);
    decks = DecksSection.read(pack, cards, plan, wanted.decks(), problems);
    counters =
        CountersSection.read(
            root,
            pack,
            plan,
            cards.stream().map(card -> card.kind().id()).collect(Collectors.toSet()),
            problems);
    if (format > 1 && !problems.isEmpty()) {
      // Every use of a pile or a counter that could not be read would be one more error.
      problems.throwIfAny();
    }
    List<CardKind> printed =
        Stream.concat(cards.stream().map(CardDefinition::kind), counters.stream()).toList();
    List<Node.Entry> definitions = pack.entries("definitions");
    definitions.forEach(entry -> problems.attempt(() -> checkDefinitionName(entry.key(), printed)));
    symbols =
        new SymbolTable(
            plan,
            printed,
            layout.read("value-name", Node::text, "value"),
            setup.values(),
            new Definitions(PackMerger.byName(definitions)));
    symbols.warnings().addAll(merged.warnings());
    numbers.check(cards, symbols, pack.spot());
    scripts =
        new ScriptReader(
            PackMerger.byName(pack.entries("sequences")),
            Triggers.namedIn(root),
            new LastingEffects(
                printed,
                !root.mentions("next-player")
                    && plan.seats().alwaysTwo()
                    && !plan.counters().containsKey(CounterRule.OUT)),
            Steps.builtIn(),
            Steps.addedBy(plugins),
            format,
            problems);
  }

  /** The cards that a pack is written with, those of its sets included. */
  static List<CardDefinition> cardsOf(Pack pack) {
    return new PackCompiler(pack.files(), pack::label, List.of(), GameSetup.USUAL).cards;
  }

  /** The pack beneath this one whose judgement it borrows, if it names one. */
  public Optional<PackFiles> judgedAs() {
    List<String> bases =
        files.layers().stream()
            .limit(files.layers().size() - 1L)
            .map(layer -> Names.normal(layer.name()))
            .toList();
    return Optional.ofNullable(
            pack.readIfAny("judged-as", node -> node.oneOf("extended pack", bases)))
        .map(base -> new PackFiles(files.layers().subList(0, bases.lastIndexOf(base) + 1)));
  }

  /**
   * Reads the scripts, and links them.
   *
   * @param schooling is given the fingerprint of the rules
   */
  public Compiled compile(Function<String, Schooling> schooling) {
    GoalSection goal =
        plan.format() > 1 && pack.get("goal").isEmpty()
            ? GoalSection.NONE
            : problems.attempt(
                () -> GoalSection.read(pack.require("goal"), values, symbols, scripts),
                GoalSection.UNREAD);
    scripts.setGoal(goal.reached());
    FlowSection flow = new FlowSection(pack, scripts, symbols);
    List<CardKind> kinds = new ArrayList<>();
    List<CardScript> cardScripts = new ArrayList<>();
    for (CardDefinition card : cards) {
      CardScript script =
          scripts.noting(
              steps.computeIfAbsent(card.kind().id(), id -> new ArrayList<>()),
              () ->
                  new CardScript(
                      card.kind().id(), card.kind().isMarker(), card.fields(), scripts, symbols));
      cardScripts.add(script);
      kinds.add(card.withText(script, symbols));
    }
    Keywords keywords = new Keywords(numbers.keywords(), scripts, symbols);
    GameRules gameRules = new GameRules(pack, scripts, symbols);
    Responses responses = new Responses(pack, scripts, symbols);
    if (scripts.cardsWait()) {
      problems.attempt(() -> plan.addPlayingPile(pack.spot()));
    }
    kinds.addAll(counters);
    counters.forEach(counter -> cardScripts.add(new CardScript("")));
    for (LastingEffects.Effect effect : scripts.effects().all()) {
      cardScripts.add(effect.script());
      kinds.add(effect.kind());
    }
    Set<Linker.Feature> features = scripts.features(symbols);
    Components components =
        INTERNALS.components(plan.design(kinds, !scripts.pluginsUsed().isEmpty()));
    scripts.checkUnusedSequences(symbols);
    int turnLimit =
        pack.read(
            "turn-limit",
            node -> node.integer(1, MAX_TURNS),
            components.isBasic() ? USUAL_TURN_LIMIT : USUAL_TURN_LIMIT_OF_FORMAT_2);
    CardLayout cardLayout =
        LayoutSection.cards(
            layout, components, scripts.sequences().verbNames(), steps, files, problems);
    Presentation presentation =
        present(
            components,
            goal,
            Stream.of(flow.howToPlay(), gameRules.paragraphs()).flatMap(List::stream).toList());
    if (kinds.size() > 2 * CardDefinition.MAX_KINDS) {
      problems.add(
          pack.spot()
              .problem(
                  "this pack has too many lasting effects: the limit is 10,000 with its cards"));
    }
    problems.throwIfAny();

    Linker linker = new Linker(components, scripts, symbols, features);
    Program.Script ownRules = gameRules.link(linker, responses::link);
    List<Program.Script> linked = new ArrayList<>(List.of(Program.Script.NONE));
    for (int at = 0; at < kinds.size(); at++) {
      linked.add(keywords.link(cardScripts.get(at), kinds.get(at), at + 1, linker));
    }
    TurnFlow turns = flow.link(scripts.effects(), linker);
    GameSetup settled = setup.settled(decks.seated());
    Program.Code code =
        new Program.Code(
            linker.steps(),
            turns.setup(),
            turns.turn(),
            turns.phasesWithTurns(),
            linked,
            ownRules,
            symbols.formulas(components.cardNumbers()),
            symbols.withBonuses(components.cardNumbers()),
            goal.measure(scripts.scoring()),
            symbols.eventCardsAreMoved(),
            readsKnowledge(components, linked),
            schooling.apply(RulesFingerprint.of(root, settled.options())));
    Rules rules =
        INTERNALS.rules(
            components, new Program(code, turnLimit, linker.revision(goal.hasDistance()), null));
    symbols
        .definitions()
        .unused()
        .forEach(
            entry ->
                symbols
                    .warnings()
                    .add(
                        entry
                            .key()
                            .spot()
                            .problem("nothing uses this definition, so it has not been checked")));
    return new Compiled(
        plan.format(),
        rules,
        presentation,
        cardLayout,
        scripts.pluginsUsed(),
        plan.seats().counts(),
        List.copyOf(setup.options()),
        settled,
        decks,
        code.schooling(),
        List.copyOf(symbols.warnings()));
  }

  /**
   * Who knows a card decides whether its ability or a secret response is offered, and whether a
   * hidden board remembers its owner. A plug-in can ask anything.
   */
  private boolean readsKnowledge(Components components, List<Program.Script> linked) {
    return !scripts.playing().chances().isEmpty()
        || !scripts.pluginsUsed().isEmpty()
        || linked.stream().anyMatch(script -> !script.abilities().isEmpty())
        || components.piles().stream()
            .map(components::rule)
            .anyMatch(
                rule ->
                    rule.like() == Zone.BOARD
                        && rule.access().seenBy() != ZoneRule.Visibility.BOTH);
  }

  private void checkDefinitionName(Node key, List<CardKind> kinds) {
    String id = Vocabulary.newName(key);
    if (Vocabulary.isProperty(id)
        || Vocabulary.isName(id)
        || plan.parts(id).length > 0
        || setup.values().containsKey(id)
        || kinds.stream().anyMatch(kind -> kind.id().equals(id) || kind.constants().containsKey(id))
        || plan.cardNumbers().containsKey(id)) {
      throw key.error(
          Names.quote(id) + " already has a meaning here. Give the definition another name.");
    }
  }

  private Presentation present(Components components, GoalSection goal, List<String> howToPlay) {
    int limit = components.zone(Zone.BOARD).limit();

    return new Presentation(
        pack.read("title", Node::text, English.title(name)),
        pack.read("about", node -> node.text().strip(), ""),
        goal.text(scripts.scoring()),
        pack.read(
            "how-to-play",
            node -> node.items().stream().map(paragraph -> paragraph.text().strip()).toList(),
            howToPlay),
        symbols.valueName(),
        LayoutSection.shown(layout, components.kinds(), symbols),
        layout.read("slots", node -> node.integer(0, 20), limit <= 20 ? limit : USUAL_SLOTS));
  }
}
