package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.Trigger;

/** What a card, a keyword, a lasting effect or the pack's rules do. */
public final class CardScript {
  private final List<Function<Linker, Trigger>> triggers = new ArrayList<>();
  private final List<Abilities.Read> abilities = new ArrayList<>();
  private final List<Bonus> bonuses = new ArrayList<>();
  private final List<String> clauses = new ArrayList<>();
  private Function<Linker, @Nullable Ability> play = linker -> null;

  /** A marker that does nothing of itself, and has this text. */
  public CardScript(String clause) {
    clauses.add(clause);
  }

  /** A script with nothing in it yet. */
  CardScript() {}

  /** Reads "play", "abilities", "bonus" and "triggers". */
  public CardScript(
      String id, boolean marker, Fields fields, ScriptReader scripts, SymbolTable symbols) {
    if (symbols.plan().format() < 2) {
      fields
          .get("play")
          .ifPresent(
              steps -> {
                Scope scope = Scope.open(symbols, Scope.Kind.CARD, id);
                Block block = scripts.block(steps, scope);
                clauses.addAll(block.clauses());
                play = linker -> new Ability(block.before(Step.RETURN, linker), scope.locals());
              });
    } else if (Stream.of("play", "to-play", "response")
        .anyMatch(key -> fields.get(key).isPresent())) {
      scripts
          .problems()
          .attempt(
              () -> {
                Activation activation =
                    new Activation(fields, "to-play", "play", id, scripts, symbols);
                scripts
                    .playing()
                    .noteCard(id, fields.get("to-play").isPresent(), activation.responds());
                symbols.noteCardsChange();
                clauses.addAll(CardPlay.clauses(activation, stays(fields)));
                play = linker -> CardPlay.link(activation, linker);
              });
    }
    readBonusesAndAbilities(fields, id, scripts, symbols);
    for (Node node : fields.items("triggers")) {
      scripts
          .problems()
          .attempt(
              () ->
                  readTrigger(
                      Setting.read(node, Triggers.SETTING.fields(), scripts.problems()),
                      id,
                      marker,
                      scripts,
                      symbols));
    }
  }

  /**
   * Whether a card seems made to stay on a board: it does more than be played, or has numbers
   * besides a cost.
   */
  private static boolean stays(Fields card) {
    return Stream.of("keywords", "abilities", "bonus", "triggers")
            .flatMap(key -> card.items(key).stream())
            .anyMatch(part -> !part.mentions("while-in"))
        || (card.get("constants").orElse(null) instanceof Node.Mapping constants
            && constants.pairs().size() > 1);
  }

  void readBonusesAndAbilities(
      Fields fields, @Nullable String id, ScriptReader scripts, SymbolTable symbols) {
    for (Node node : symbols.plan().format() < 2 ? List.<Node>of() : fields.items("abilities")) {
      scripts
          .problems()
          .attempt(
              () -> {
                Abilities.Read read = Abilities.read(node, id, scripts, symbols);
                if (abilities.stream().anyMatch(other -> other.name().equals(read.name()))) {
                  throw node.error(
                      "another ability here is also called "
                          + Names.quote(read.name())
                          + ". Give each a \"name\" of its own.");
                }
                abilities.add(read);
                add(read.clause(), symbols);
              });
    }
    for (Node node : fields.items("bonus")) {
      scripts
          .problems()
          .attempt(
              () -> {
                Bonus.Read read =
                    Bonus.read(node, Scope.open(symbols, Scope.Kind.BONUS, id), scripts);
                bonuses.addAll(read.bonuses());
                add(read.clause(), symbols);
              });
    }
  }

  void readTrigger(
      Fields fields,
      @Nullable String id,
      boolean marker,
      ScriptReader scripts,
      SymbolTable symbols) {
    Triggers.Read trigger = Triggers.read(fields, id, marker, scripts, symbols);
    triggers.add(trigger.link());
    add(trigger.clause(), symbols);
  }

  private void add(String clause, SymbolTable symbols) {
    clauses.add(clause);
    symbols.noteCardsChange();
  }

  /** What it does, a clause each. */
  public List<String> clauses() {
    return clauses;
  }

  List<Bonus> bonuses() {
    return bonuses;
  }

  /** Links it, with what {@link Bonus#give} has made of its bonuses. */
  Program.Script link(@Nullable Aura aura, Linker linker) {
    return new Program.Script(
        play.apply(linker),
        triggers.stream().map(trigger -> trigger.apply(linker)).toList(),
        aura,
        abilities.stream().map(ability -> ability.link().apply(linker)).toList());
  }
}
