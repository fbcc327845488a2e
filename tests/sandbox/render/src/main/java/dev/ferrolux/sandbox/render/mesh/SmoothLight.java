package dev.ferrolux.sandbox.render.mesh;

import dev.ferrolux.sandbox.world.block.Direction;

/** The game's smooth lighting and ambient occlusion over one face of a cell: each corner averages the four cells that meet there. */
final class SmoothLight {
    /** What a full block counts for in the average that gives ambient occlusion. */
    private static final double BLOCKED_SHADE = 0.2;
    /** At or below this level, unlit neighbours are believed. */
    private static final int DIM = 2 * PackedLight.LEVEL;

    private final Neighbourhood around;
    // By corner: bit 0 is u, bit 1 is v.
    private final double[] shades = new double[4];
    private final double[] blocks = new double[4];
    private final double[] skies = new double[4];

    SmoothLight(Neighbourhood around) {
        this.around = around;
    }

    /** Works out the corners of a face that looks into a cell. */
    void prepare(int cell, Direction face) {
        int own = around.light(cell);
        for (int corner = 0; corner < 4; corner++) {
            int alongU = cell + ((corner & 1) * 2 - 1) * Neighbourhood.stride(Faces.uAxis(face));
            int alongV = cell + ((corner & 2) - 1) * Neighbourhood.stride(Faces.vAxis(face));
            boolean walledIn =
                    around.state(alongU).isSolidRender() && around.state(alongV).isSolidRender();
            int diagonal = walledIn ? alongU : alongU + alongV - cell;
            int sum = own + lightOr(alongU, own) + lightOr(alongV, own) + lightOr(diagonal, own);
            blocks[corner] = PackedLight.block(sum) / 4.0;
            skies[corner] = PackedLight.sky(sum) / 4.0;
            shades[corner] = (openness(cell) + openness(alongU) + openness(alongV) + openness(diagonal)) / 4;
        }
    }

    double shade(double u, double v) {
        return between(shades, u, v);
    }

    int light(double u, double v) {
        return PackedLight.of((int) Math.round(between(blocks, u, v)), (int) Math.round(between(skies, u, v)));
    }

    /** An opaque cell holds no light, which must not darken the open cell beside it. */
    private int lightOr(int cell, int own) {
        int light = around.light(cell);
        if (PackedLight.block(own) <= DIM && PackedLight.sky(own) <= DIM) {
            return light;
        }
        return light == 0
                ? own
                : PackedLight.sky(light) == 0 ? PackedLight.of(PackedLight.block(light), PackedLight.sky(own)) : light;
    }

    private double openness(int cell) {
        return around.state(cell).castsAmbientShade() ? BLOCKED_SHADE : 1;
    }

    private static double between(double[] corners, double u, double v) {
        double s = Math.clamp(u, 0, 1);
        double t = Math.clamp(v, 0, 1);
        return (1 - t) * ((1 - s) * corners[0] + s * corners[1]) + t * ((1 - s) * corners[2] + s * corners[3]);
    }
}
