package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.yaml.Fields;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Activated;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.Trigger;

/**
 * A pack's keywords. Each is a number that cards have, with a script. Every card that could come to
 * have the keyword gets that script, which works while it has.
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
                        Clauses.sentences(script.clauses()),
                        null));
          }
          if (!script.clauses().isEmpty()) {
            keywords.add(new Keyword(number, symbols.constant(id).orElseThrow(), script));
          }
        });
  }

  /** A kind's own script, after those of the keywords that it has or could gain. */
  public Program.Script addTo(Program.Script own, CardKind kind, int index, Linker linker) {
    List<Trigger> triggers = new ArrayList<>();
    List<Activated> abilities = new ArrayList<>(own.abilities());
    List<Bonus> bonuses = new ArrayList<>();
    for (Keyword keyword : keywords) {
      if (!kind.isMarker()
          && (keyword.constant().isGained() || keyword.number().printedOn(kind) > 0)) {
        Program.Script script =
            linked.computeIfAbsent(keyword.number().id(), id -> link(keyword, linker));
        triggers.addAll(script.triggers());
        abilities.addAll(script.abilities());
        // A bonus sees no other, so a keyword that is itself a bonus gives none.
        keyword
            .script()
            .bonuses()
            .forEach(
                bonus ->
                    bonuses.add(
                        new Bonus(
                            bonus.to(),
                            (game, card) ->
                                keyword.constant().own(game, game.self()) > 0
                                    ? bonus.aura().bonus(game, card)
                                    : 0)));
      }
    }
    triggers.addAll(own.triggers());
    Aura aura =
        Stream.of(own.aura(), Bonus.give(bonuses, index))
            .filter(Objects::nonNull)
            .reduce(Aura::plus)
            .orElse(null);
    return new Program.Script(own.play(), triggers, aura, abilities);
  }

  private static Program.Script link(Keyword keyword, Linker linker) {
    Program.Script script = keyword.script().linkWith(null, linker);
    Formula has = game -> keyword.constant().of(game, game.self());
    return new Program.Script(
        null,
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
