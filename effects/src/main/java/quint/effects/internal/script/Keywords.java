package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.yaml.Fields;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Activated;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.Trigger;

/**
 * A pack's keywords. Each is a number that cards have, with a script. Every card that could come to
 * have the keyword gets that script, which works while it has. In the same way, a card's own script
 * works while it isn't silenced.
 */
public final class Keywords {
  private record Keyword(CardNumber number, Constant constant, CardScript script) {}

  private final List<Keyword> keywords = new ArrayList<>();
  private final Map<String, Program.Script> linked = new HashMap<>();

  /** Reads the scripts, and gives a keyword that has no reminder text the generated one. */
  public Keywords(Map<String, Fields> written, ScriptReader scripts, SymbolTable symbols) {
    written.forEach(
        (id, fields) -> {
          CardScript script = new CardScript(id, false, fields, scripts, symbols);
          CardNumber number = Objects.requireNonNull(symbols.plan().cardNumbers().get(id));
          if (number.text().isEmpty()) {
            symbols
                .plan()
                .cardNumbers()
                .put(
                    id,
                    new CardNumber(
                        id,
                        number.name(),
                        number.role(),
                        number.rule(),
                        number.range(),
                        0,
                        symbols.sentences(script.clauses()),
                        null));
          }
          if (!script.clauses().isEmpty()) {
            keywords.add(new Keyword(number, symbols.constant(id).orElseThrow(), script));
          }
        });
  }

  /** Links a kind's own script, after those of the keywords that it has or could gain. */
  public Program.Script link(CardScript script, CardKind kind, int index, Linker linker) {
    Program.Script own = script.link(null, linker);
    List<Bonus> bonuses = script.bonuses();
    if (linker
        .components()
        .cardNumber(SymbolTable.SILENCED)
        .filter(state -> state.role() == CardNumber.Role.COUNTER)
        .isPresent()) {
      Constant silenced = linker.symbols().constant(SymbolTable.SILENCED).orElseThrow();
      own = onlyWhile(game -> 1 - Math.min(1, silenced.of(game, game.self())), own);
      bonuses = onlyWhile(game -> silenced.own(game, game.self()) == 0, bonuses);
    }
    List<Trigger> triggers = new ArrayList<>();
    List<Activated> abilities = new ArrayList<>(own.abilities());
    List<Bonus> given = new ArrayList<>(bonuses);
    for (Keyword keyword : keywords) {
      Constant number = keyword.constant();
      if (!kind.isMarker() && (number.isGained() || keyword.number().printedOn(kind) > 0)) {
        Program.Script more =
            linked.computeIfAbsent(
                keyword.number().id(),
                id ->
                    onlyWhile(
                        game -> number.of(game, game.self()), keyword.script().link(null, linker)));
        triggers.addAll(more.triggers());
        abilities.addAll(more.abilities());
        // A bonus sees no other, so a keyword that is itself a bonus gives none.
        given.addAll(
            onlyWhile(game -> number.own(game, game.self()) > 0, keyword.script().bonuses()));
      }
    }
    triggers.addAll(own.triggers());
    return new Program.Script(own.play(), triggers, Bonus.give(given, index), abilities);
  }

  private static List<Bonus> onlyWhile(Condition holds, List<Bonus> bonuses) {
    return bonuses.stream()
        .map(
            bonus ->
                new Bonus(
                    bonus.to(),
                    (game, card) -> holds.holds(game) ? bonus.aura().bonus(game, card) : 0,
                    bonus.parts()))
        .toList();
  }

  private static Program.Script onlyWhile(Formula has, Program.Script script) {
    return new Program.Script(
        script.play(),
        script.triggers().stream().map(trigger -> trigger.onlyWhile(has)).toList(),
        null,
        script.abilities().stream().map(ability -> onlyWhile(has, ability)).toList());
  }

  private static Activated onlyWhile(Formula has, Activated activated) {
    Ability ability = activated.ability();
    Formula possible = ability.possible();
    return new Activated(
        activated.name(),
        activated.parts(),
        activated.responds(),
        new Ability(
            ability.entry(),
            ability.locals(),
            possible == null ? has : game -> has.of(game) > 0 ? possible.of(game) : 0));
  }
}
