package quint.effects.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.PackFiles;
import quint.effects.Presentation;
import quint.effects.StepPlugin;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CardScript;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.ScriptReader;
import quint.effects.internal.script.Setting;
import quint.effects.internal.steps.Steps;
import quint.effects.internal.steps.flow.Branches;
import quint.effects.internal.steps.flow.Lasting;
import quint.effects.internal.steps.flow.Turns;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Rules;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * Compiles a pack's files into rules. It reads every section first, noting all the problems, and
 * only then links the scripts, when it knows which triggers there are.
 */
public final class PackCompiler {
  private static final int MAX_KINDS = 5_000;
  private static final int MAX_TURNS = 1_000_000;
  private static final int USUAL_TURN_LIMIT = 200;
  private static final int USUAL_SLOTS = 6;
  private static final CardKind.Range USUAL_VALUES = new CardKind.Range(0, 99);

  /** Set-up or the turn. */
  private record Routine(Block steps, Scope scope) {}

  private final Problems problems = new Problems();
  private final Fields pack;
  private final ScriptReader scripts;
  private final SymbolTable symbols;
  private final Rules rules;
  private final Presentation presentation;

  public PackCompiler(PackFiles files, UnaryOperator<String> labels, List<StepPlugin> plugins) {
    pack =
        PackMerger.read(files, labels, problems)
            .fields(problems, Setting.names(PackFormat.PACK), StrayKeys::inPack);
    CardKind.Range values = pack.read("values", CardDefinition::range, USUAL_VALUES);
    Map<Zone, ZoneRule> zones = CollectionsSection.read(pack, problems);
    Fields layout =
        pack.read(
            "layout",
            node -> Setting.read(node, PackFormat.LAYOUT, problems),
            Setting.read(new Node.Mapping(List.of(), pack.spot()), PackFormat.LAYOUT, problems));
    List<CardDefinition> cards = readCards(pack, values, zones, problems);
    List<CardKind> printed = cards.stream().map(CardDefinition::kind).toList();
    symbols = new SymbolTable(printed, layout.read("value-name", Node::text, "value"));
    LastingEffects effects = new LastingEffects(printed);
    scripts =
        new ScriptReader(
            PackMerger.byName(pack.read("sequences", Node::entries, List.of())),
            effects,
            Steps.builtIn(),
            Steps.addedBy(plugins),
            problems);

    GoalSection goal =
        problems.attempt(
            () -> GoalSection.read(pack.require("goal"), values, symbols, problems),
            GoalSection.UNREAD);
    problems.attempt(() -> pack.require("turn"));
    Routine setup = routine("setup");
    Routine turn = routine("turn");
    List<CardKind> kinds = new ArrayList<>();
    List<CardScript> cardScripts = new ArrayList<>();
    for (CardDefinition card : cards) {
      CardScript script =
          new CardScript(card.kind().id(), card.kind().isMarker(), card.fields(), scripts, symbols);
      cardScripts.add(script);
      kinds.add(card.withText(script));
    }
    for (LastingEffects.Effect effect : effects.all()) {
      cardScripts.add(effect.script());
      kinds.add(effect.kind());
    }
    Set<Linker.Feature> features = scripts.features(symbols);
    scripts.checkUnusedSequences(symbols);
    int turnLimit = pack.read("turn-limit", node -> node.integer(1, MAX_TURNS), USUAL_TURN_LIMIT);
    Components components = INTERNALS.components(kinds, zones);
    presentation = present(files.own().name(), layout, components, goal, setup, turn);
    if (kinds.size() > 2 * MAX_KINDS) {
      problems.add(
          pack.spot()
              .problem(
                  "this pack has too many lasting effects: the limit is 10,000 with its cards"));
    }
    problems.throwIfAny();

    Linker linker = new Linker(components, scripts.awaited(), features, goal.reached());
    List<Program.Script> linked =
        Stream.concat(
                Stream.of(Program.Script.NONE),
                cardScripts.stream().map(script -> script.link(linker)))
            .toList();
    Ability setupAbility = linkSetup(setup, linker);
    Ability turnAbility = linkTurn(turn, effects, linker);
    rules =
        INTERNALS.rules(
            components,
            new Program(
                new Program.Code(
                    linker.steps(),
                    setupAbility,
                    turnAbility,
                    linked,
                    goal.measure(),
                    symbols.eventCardsAreMoved()),
                turnLimit,
                linker.revision(symbols),
                null));
  }

  public Rules rules() {
    return rules;
  }

  public Presentation presentation() {
    return presentation;
  }

  public List<String> pluginSteps() {
    return scripts.pluginsUsed();
  }

  private static List<CardDefinition> readCards(
      Fields pack, CardKind.Range values, Map<Zone, ZoneRule> zones, Problems problems) {
    List<Node.Entry> entries = problems.attempt(() -> pack.require("cards").entries(), List.of());
    if (entries.size() > MAX_KINDS) {
      throw entries
          .get(MAX_KINDS)
          .key()
          .error("this pack has too many cards: the limit is 5,000 kinds");
    }
    List<CardDefinition> cards = new ArrayList<>();
    entries.forEach(
        entry -> problems.attempt(() -> cards.add(CardDefinition.read(entry, values, problems))));
    if (2 * cards.stream().mapToInt(card -> card.kind().copies()).sum() > ReadOnlyTable.MAX_CARDS) {
      problems.add(
          pack.require("cards")
              .spot()
              .problem("these copies pass the limit of 30,000 cards in a game"));
    }
    zones.forEach(
        (zone, rule) -> {
          int starting =
              cards.stream()
                  .map(CardDefinition::kind)
                  .filter(kind -> kind.startsIn() == zone && !kind.isMarker())
                  .mapToInt(CardKind::copies)
                  .sum();
          if (starting > rule.limit()) {
            problems.add(
                pack.require("cards")
                    .spot()
                    .problem(
                        starting
                            + " cards start in each player's "
                            + zone.id()
                            + ", but its limit is "
                            + rule.limit()));
          }
        });
    return cards;
  }

  private Routine routine(String key) {
    Scope scope = Scope.open(symbols, Scope.Kind.GAME, null);
    return new Routine(
        scripts.block(pack.get(key).orElse(new Node.Sequence(List.of(), pack.spot())), scope),
        scope);
  }

  private Presentation present(
      String name,
      Fields layout,
      Components components,
      GoalSection goal,
      Routine setup,
      Routine turn) {
    List<String> generated =
        List.of(
            "Set-up, for each player: " + Clauses.sentences(setup.steps().clauses()),
            "On your turn: " + Clauses.sentences(turn.steps().clauses()));
    int limit = components.zone(Zone.BOARD).limit();
    return new Presentation(
        pack.read("title", Node::text, English.title(name)),
        pack.read("about", node -> node.text().strip(), ""),
        goal.text().strip(),
        pack.read(
            "how-to-play",
            node -> node.items().stream().map(paragraph -> paragraph.text().strip()).toList(),
            generated),
        symbols.valueName(),
        layout.read(
            "show",
            node ->
                node.items().stream()
                    .map(constant -> constant.oneOf("constant", symbols.constants()))
                    .toList(),
            List.of()),
        layout.read("slots", node -> node.integer(0, 20), limit <= 20 ? limit : USUAL_SLOTS));
  }

  private static Ability linkSetup(Routine setup, Linker linker) {
    Step entry = Branches.forEachPlayer(setup.steps(), endTurn(linker), linker);
    return new Ability(entry, setup.scope().locals());
  }

  private static Ability linkTurn(Routine turn, LastingEffects effects, Linker linker) {
    Step end = endTurn(linker);
    Step over = Lasting.countDown(effects, false, end, linker);
    Step closing = announce(TriggerTime.TURN_END, over, linker);
    Step entry = announce(TriggerTime.TURN_START, turn.steps().asTurn(closing, linker), linker);
    return new Ability(
        Turns.unlessSkipped(entry, Lasting.countDown(effects, true, end, linker), linker),
        turn.scope().locals());
  }

  private static Step announce(TriggerTime time, Step next, Linker linker) {
    return linker.awaits(time)
        ? linker.doing(
            game -> game.announce(time, ReadOnlyTable.NONE, PileId.OUTSIDE, PileId.OUTSIDE, 0, 0),
            next)
        : next;
  }

  private static Step endTurn(Linker linker) {
    return linker.add(
        new Step() {
          @Override
          public @Nullable Step run(StepContext game) {
            return game.endTurn();
          }
        });
  }
}
