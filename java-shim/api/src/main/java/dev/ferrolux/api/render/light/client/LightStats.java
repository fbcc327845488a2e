package dev.ferrolux.api.render.light.client;

/**
 * What became of the lights in one view. {@code active = visible + distanceCulled}, and {@code visible = rendered +
 * budgetCulled}.
 *
 * @param active the live lights of the level
 * @param visible those within their render distance
 * @param rendered those that the budget had room for
 * @param distanceCulled those beyond their render distance
 * @param budgetCulled those that the budget had no room for
 * @param shadowed the rendered lights that cast shadows
 * @param shadowBudgetCulled the rendered lights that ask for shadows, but that the shadow budget had no room for
 * @param renderedFrames the views that have been lit since the game started
 */
public record LightStats(
        int active,
        int visible,
        int rendered,
        int distanceCulled,
        int budgetCulled,
        int shadowed,
        int shadowBudgetCulled,
        long renderedFrames) {
    /** {@return how often the game's depth has been copied} That is never: Ferrolux reads it in place. */
    public long depthCopies() {
        return 0;
    }
}
