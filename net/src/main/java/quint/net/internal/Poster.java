package quint.net.internal;

/**
 * What a host tells the network about itself.
 *
 * @param id random, and new for each hosting
 * @param player the host's name
 * @param pack the name of its pack
 * @param locked whether it wants a password
 * @param expo whether it is a booth's machine looking for another
 */
public record Poster(String id, String player, String pack, boolean locked, boolean expo) {
  public Poster {
    player = Words.name(player);
    pack = Words.name(pack);
  }
}
