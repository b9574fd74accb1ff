package quint.client.internal.title;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.ai.Agent;
import quint.ai.Level;
import quint.client.internal.app.App;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.SettingKey.Starter;
import quint.client.internal.app.Settings;
import quint.effects.Pack;
import quint.effects.internal.DecksSection;
import quint.engine.PlayerId;
import quint.presenter.internal.LocalGame;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/**
 * Who is to sit in each seat of a new game. It is remembered for each pack. While the computers are
 * all of one level, that is the usual level, which a win may raise. A bot is remembered by its
 * name, never its command.
 */
final class SeatPlan {
  private static final String USUAL = "computer";

  private final Settings settings;
  private final Pack pack;
  private final SettingKey<String> key;

  /** For all six seats, so that fewer players forget nothing. Empty for a person. */
  private final List<Optional<Agent>> seats = new ArrayList<>();

  /** {@code together} starts with two people instead of one, and is remembered apart. */
  SeatPlan(App app, Pack pack, boolean together) {
    this.settings = app.settings();
    this.pack = pack;
    this.key = SettingKey.seats(pack, together);
    List<String> stored = Stream.of(settings.get(key).split(" ", -1)).toList();
    for (int at = 0; at < PlayerId.MOST; at++) {
      String fresh = at == 0 || (at == 1 && together) ? SavedSeat.HUMAN : USUAL;
      String kind = at < stored.size() && !stored.get(at).isEmpty() ? stored.get(at) : fresh;
      seats.add(
          kind.equals(SavedSeat.HUMAN)
              ? Optional.empty()
              : Optional.of(
                  app.roster().agents().stream()
                      .filter(agent -> agent.id().equalsIgnoreCase(kind))
                      .findAny()
                      .orElse(settings.get(SettingKey.LEVEL))));
    }
  }

  List<PlayerId> players() {
    return pack.rules().components().players();
  }

  List<PlayerId> people() {
    return players().stream().filter(player -> agent(player).isEmpty()).toList();
  }

  /** The computers, in seat order. */
  List<Agent> agents() {
    return players().stream().flatMap(player -> agent(player).stream()).toList();
  }

  /** Empty for a person. */
  Optional<Agent> agent(PlayerId player) {
    return seats.get(player.ordinal());
  }

  void seat(PlayerId player, Optional<Agent> agent) {
    seats.set(player.ordinal(), agent);
    remember();
  }

  void setAllComputers(Agent agent) {
    seats.replaceAll(seat -> seat.map(old -> agent));
    remember();
  }

  /** Whether one person faces one computer, so that either may be given the first seat. */
  boolean isDuel() {
    return players().size() == 2 && people().size() == 1;
  }

  /** Such as "Seat 3 (partner)". */
  String label(PlayerId player) {
    List<PlayerId> team = pack.rules().components().team(player).players();
    String seat = "Seat " + player.number();
    if (team.size() == 1) {
      return seat;
    } else if (people().size() != 1) {
      return seat + " (team " + (char) ('A' + team.get(0).ordinal()) + ")";
    }
    return agent(player).isPresent() && team.containsAll(people()) ? seat + " (partner)" : seat;
  }

  SaveHeader header() {
    List<SavedSeat> taken = new ArrayList<>(players().stream().map(this::savedSeat).toList());
    Starter starter = settings.get(SettingKey.STARTER);
    boolean personFirst =
        starter == Starter.RANDOM
            ? ThreadLocalRandom.current().nextBoolean()
            : starter == Starter.YOU;
    if (isDuel() && taken.get(0).isHuman() != personFirst) {
      Collections.reverse(taken);
      return new SaveHeader(DecksSection.withDecksMoved(pack, 1), taken, null);
    }
    return new SaveHeader(pack, taken, null);
  }

  private SavedSeat savedSeat(PlayerId player) {
    String name = people().size() > 1 ? settings.get(SettingKey.name(player)).strip() : "";
    return agent(player).map(LocalGame::computer).orElse(SavedSeat.human(name));
  }

  private void remember() {
    if (Set.copyOf(agents()).size() == 1 && agents().get(0) instanceof Level level) {
      settings.set(SettingKey.LEVEL, level);
    }
    Level usual = settings.get(SettingKey.LEVEL);
    settings.set(
        key,
        seats.stream()
            .map(
                seat ->
                    seat.map(agent -> agent.equals(usual) ? USUAL : agent.id())
                        .orElse(SavedSeat.HUMAN))
            .collect(Collectors.joining(" ")));
  }
}
