package quint.net.internal;

/** A host that has announced itself, and where it was heard from. */
public record FoundHost(Poster poster, Address address) {}
