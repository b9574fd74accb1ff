package quint.saves;

import quint.engine.Transcript;

/**
 * A game as a save file holds it.
 *
 * @param header its pack and who sits in each seat
 * @param transcript its events, which the pack's rules have been shown to produce
 */
public record Save(SaveHeader header, Transcript transcript) {}
