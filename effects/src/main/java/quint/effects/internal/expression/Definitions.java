package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;

/**
 * A pack's named expressions. Each use is compiled in place, so one can be about the card of a
 * filter, about a set of cards, or about "my" player, and can be asked of any of those with a dot.
 */
public final class Definitions {
  private static final int MAX_USES = 50_000;

  private final Map<String, Node.Entry> written;
  private final Set<String> used = new HashSet<>();
  private final List<String> open = new ArrayList<>();
  private int uses;

  public Definitions(Map<String, Node.Entry> written) {
    this.written = written;
  }

  Set<String> names() {
    return written.keySet();
  }

  /** Those that nothing uses, and that have therefore not been checked. */
  public List<Node.Entry> unused() {
    return written.values().stream().filter(entry -> !used.contains(entry.name())).toList();
  }

  /** What a name stands for where it is written alone. Rules text calls it by that name. */
  Optional<Term> alone(String name, Expressions where) {
    return compile(name, where)
        .map(
            term ->
                Terms.called(
                    term,
                    English.spaced(name),
                    where.isLookingAt(Expressions.Subject.CARD) ? "it" : null));
  }

  Optional<Term> ofCard(String name, Term.One card, Expressions where) {

    return compile(name, where.about(Expressions.Subject.CARD))
        .map(
            term ->
                Terms.called(Terms.about(card.card(), term), English.spaced(name), card.text()));
  }

  Optional<Term> ofSet(String name, Term.Many cards, Expressions where) {
    Terms.Context context = Terms.withSet(cards.cards());
    return compile(name, where.aboutASet())
        .map(
            term -> Terms.called(Terms.within(context, term), English.spaced(name), cards.whole()));
  }

  Optional<Term> ofPlayer(String name, PlayerRef player, Expressions where) {
    Terms.Context context = Terms.as(player);
    return compile(name, where.about(Expressions.Subject.NONE))
        .map(
            term -> Terms.called(Terms.within(context, term), English.spaced(name), player.name()));
  }

  private Optional<Term> compile(String name, Expressions where) {
    Node.Entry entry = written.get(name);
    if (entry == null) {
      return Optional.empty();
    } else if (open.contains(name)) {
      throw entry
          .key()
          .error(
              "these definitions use each other in a circle: "
                  + String.join(" > ", open.subList(open.indexOf(name), open.size()))
                  + " > "
                  + name);
    } else if (++uses > MAX_USES || open.size() == Yaml.MAX_DEPTH) {
      throw entry
          .key()
          .error(
              "definitions are used too often: the limit is 50,000 uses and 64 levels, counting those inside others");
    }
    used.add(name);
    open.add(name);
    try {
      return Optional.of(where.term(entry.value()));
    } finally {
      open.remove(name);
    }
  }
}
