package quint.web.internal.room;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import quint.effects.Pack;
import quint.presenter.internal.Timekeeper;

/**
 * What a table needs from the world around it, so that a test can supply its own.
 *
 * @param address where guests find the page, with a slash at its end
 * @param looks serves a pack's look under a key, and returns its address
 * @param random for codes and tokens, so it must be a secure one
 * @param news is told, on the table's thread, who comes and who wins
 */
public record Venue(
    TableThread thread,
    String address,
    int port,
    BiFunction<Pack, String, String> looks,
    Timekeeper time,
    RandomGenerator random,
    Consumer<String> news) {}
