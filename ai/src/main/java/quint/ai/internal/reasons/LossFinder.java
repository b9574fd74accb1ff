package quint.ai.internal.reasons;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.program.Grammar;

/** Finds out how often a move loses at once, and to which unseen cards. */
public final class LossFinder {
  private static final int MOST_CARDS = 4;

  /**
   * A card is to blame if the game is lost in this share of the deals that have it. An imagined
   * player can miss a win.
   */
  private static final double NEARLY_ALWAYS = 0.95;

  private final List<Sequel> sequels;
  private final ImaginedDeals deals;
  private final Phrasing words;
  private final PlayerId mover;
  private final BitSet lost = new BitSet();

  /** The sequels are those of the first deals, in order. */
  public LossFinder(List<Sequel> sequels, ImaginedDeals deals, Phrasing words) {
    this.sequels = sequels;
    this.deals = deals;
    this.words = words;
    this.mover = deals.view().viewer();
    IntStream.range(0, sequels.size())
        .filter(deal -> sequels.get(deal).isLostBy(mover))
        .forEach(lost::set);
  }

  /** Empty if the game is lost in none of them. */
  public Optional<Threat> find() {
    if (lost.isEmpty()) {
      return Optional.empty();
    }
    List<Located> cards = new ArrayList<>();
    BitSet holding = new BitSet();
    BitSet unexplained = (BitSet) lost.clone();
    while (cards.size() < MOST_CARDS && lost.cardinality() < sequels.size()) {
      Optional<Located> next = culprit(unexplained);
      if (next.isEmpty()) {
        break;
      }
      cards.add(next.get());
      holding.or(deals.with(next.get()));
      unexplained.andNot(holding);
    }
    double otherwise = (double) unexplained.cardinality() / sequels.size();
    if (cards.isEmpty()) {
      return Optional.of(new Threat(true, cards, otherwise, withoutACulprit(otherwise)));
    }
    // Far more deals have been dealt than played, so they tell better how often a card is there.
    double held = (double) holding.cardinality() / ImaginedDeals.COUNT;
    String text =
        "loses at once if "
            + condition(cards)
            + " ("
            + Phrasing.percent(held)
            + ")"
            + (otherwise == 0
                ? ""
                : ", and otherwise in " + Phrasing.percent(otherwise) + " of the deals");
    return Optional.of(new Threat(true, List.copyOf(cards), Math.min(1, held + otherwise), text));
  }

  /** Of the cards that are enough to win with, the one that was played in most of these deals. */
  private Optional<Located> culprit(BitSet among) {
    List<Located> played =
        among.stream().boxed().flatMap(deal -> sequels.get(deal).played(mover).stream()).toList();
    return Reply.largestFirst(played, card -> card)
        .filter(times -> times.size() > 1)
        .map(times -> times.get(0))
        .filter(this::isEnough)
        .findFirst();
  }

  private boolean isEnough(Located card) {
    BitSet holding = deals.with(card).get(0, sequels.size());
    int count = holding.cardinality();
    holding.and(lost);
    return count > 1 && holding.cardinality() >= NEARLY_ALWAYS * count;
  }

  private String condition(List<Located> cards) {
    return Reply.largestFirst(cards, Located::pile)
        .map(
            ofOnePile -> {
              Pile pile = ofOnePile.get(0).pile();
              String names =
                  Grammar.list(
                      ofOnePile.stream().map(card -> words.card(card.card())).sorted().toList(),
                      "or");
              return pile.holder() != null && pile.is(Zone.HAND)
                  ? words.does(pile.holder(), "hold") + " " + names
                  : names + " is " + words.in(pile);
            })
        .collect(Collectors.joining(" or "));
  }

  private String withoutACulprit(double chance) {
    List<List<String>> ways =
        lost.stream()
            .mapToObj(
                deal ->
                    sequels.get(deal).played(mover).stream()
                        .map(card -> words.card(card.card()))
                        .sorted()
                        .toList())
            .toList();
    List<List<String>> commonest = Reply.largestFirst(ways, way -> way).findFirst().orElseThrow();
    String cause =
        commonest.get(0).isEmpty()
            ? ""
            : (commonest.size() < ways.size() ? ", most often to " : ", to ")
                + Grammar.list(commonest.get(0), "and");
    return "loses at once in "
        + (chance == 1 ? "every imagined deal" : Phrasing.percent(chance) + " of the deals")
        + cause;
  }
}
