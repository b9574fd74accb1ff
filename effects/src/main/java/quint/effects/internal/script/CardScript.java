package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.Trigger;

/** What one kind of card does: when played, when something happens, and while it is on a board. */
public final class CardScript {
  public static final Setting BONUS =
      Setting.optional(
              "bonus",
              Setting.Type.SECTIONS,
              "Adds to the value or a constant of some cards for as long as this is on a board.")
          .withFields(
              List.of(
                  Setting.required(
                      "card", Setting.Type.CARDS, "Which cards, looked up afresh at every moment."),
                  WrittenStep.WHERE,
                  Setting.optional(
                      "to",
                      Setting.Type.NAME,
                      "A constant to add to, such as attack or cost, which stops at 0. Left out, the value."),
                  Setting.required(
                      "by",
                      Setting.Type.NUMBER,
                      "How much. A bonus sees constants as they are printed, and one to a value sees values without any bonus.")));

  private final List<Function<Linker, Trigger>> triggers = new ArrayList<>();
  private final List<Aura> auras = new ArrayList<>();
  private final List<String> clauses = new ArrayList<>();
  private Function<Linker, @Nullable Ability> play = linker -> null;

  /** A marker that does nothing of itself, and has this text. */
  public CardScript(String clause) {
    clauses.add(clause);
  }

  /** Reads a card's or a lasting effect's "play", "bonus" and "triggers". */
  public CardScript(
      String id, boolean marker, Fields fields, ScriptReader scripts, SymbolTable symbols) {
    Problems problems = scripts.problems();
    fields
        .get("play")
        .ifPresent(
            steps -> {
              Scope scope = Scope.open(symbols, Scope.Kind.CARD, id);
              Block block = scripts.block(steps, scope);
              clauses.addAll(block.clauses());
              play = linker -> new Ability(block.before(Step.RETURN, linker), scope.locals());
            });
    for (Node bonus : fields.items("bonus")) {
      problems.attempt(
          () -> readBonus(bonus, id, Scope.open(symbols, Scope.Kind.BONUS, id), scripts));
    }
    for (Node node : fields.items("triggers")) {
      problems.attempt(
          () -> {
            Triggers.Read trigger = Triggers.read(node, id, marker, scripts, symbols);
            triggers.add(trigger.link());
            clauses.add(trigger.clause());
          });
    }
  }

  private void readBonus(Node node, String id, Scope scope, ScriptReader scripts) {
    WrittenStep bonus =
        new WrittenStep(
            scripts, scope, node.spot(), Setting.read(node, BONUS.fields(), scripts.problems()));
    bonus.require("card");
    Term.Many cards = bonus.cards();
    Term.Num by = bonus.expressions().forEachCard().number(bonus.require("by"));
    Aura aura =
        (game, card) -> {
          int outer = game.subject();
          game.setSubject(card);
          int amount = cards.cards().contains(game, card) ? by.formula().of(game) : 0;
          game.setSubject(outer);
          return amount;
        };
    SymbolTable symbols = scope.symbols();
    String constant =
        bonus
            .get("to")
            .filter(name -> !name.name().equals("value"))
            .map(name -> name.oneOf("constant", symbols.constants()))
            .orElse("");
    symbols
        .constant(constant)
        .ifPresentOrElse(found -> found.addBonus(id, aura), () -> auras.add(aura));
    clauses.add(
        bonusClause(
            cards,
            constant.isEmpty()
                ? symbols.valueName().replaceFirst("^value$", "")
                : English.spaced(constant),
            by));
  }

  private static String bonusClause(Term.Many cards, String of, Term.Num by) {
    boolean one = cards.cards() instanceof OneCard || cards.noun().definite() == null;
    String who = cards.noun().definite() == null ? cards.noun().each() : cards.noun().all();
    String amount =
        by.counted() != null
            ? English.words("+1", of, "for", by.counted().each())
            : by.constant() == null
                ? English.words("+X", of) + ", where X is " + by.text()
                : English.words((by.constant() < 0 ? "" : "+") + by.text(), of);
    return who + (one ? " has " : " have ") + amount;
  }

  /** What it does, a clause each. */
  public List<String> clauses() {
    return clauses;
  }

  public Program.Script link(Linker linker) {
    return new Program.Script(
        play.apply(linker),
        triggers.stream().map(trigger -> trigger.apply(linker)).toList(),
        auras.stream().reduce(Aura::plus).orElse(null));
  }
}
