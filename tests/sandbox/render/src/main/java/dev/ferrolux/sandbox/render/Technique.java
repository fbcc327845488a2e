package dev.ferrolux.sandbox.render;

/**
 * How video settings and other mods have the level drawn.
 *
 * @param pack null for none
 * @param farTerrain whether hills stand on the horizon and write no depth, as those of Distant Horizons do
 */
public record Technique(ShaderPack pack, Transparency transparency, boolean farTerrain) {
    public static final Technique PLAIN = new Technique(null, Transparency.CLASSIC, false);

    /** What water, stained glass and clouds do to depth. */
    public enum Transparency {
        /** They write it as they are drawn. */
        CLASSIC,

        /** Improved transparency in 26.3: all layers blend, and then the nearest one's depth is written. */
        ORDER_INDEPENDENT,

        /** Improved transparency up to 26.2: only their colour reaches the main target. */
        SEPARATE_TARGETS
    }

    public Technique with(ShaderPack value) {
        return new Technique(value, transparency, farTerrain);
    }

    public Technique with(Transparency value) {
        return new Technique(pack, value, farTerrain);
    }

    public Technique withFarTerrain() {
        return new Technique(pack, transparency, true);
    }
}
