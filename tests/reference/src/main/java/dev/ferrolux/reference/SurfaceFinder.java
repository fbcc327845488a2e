package dev.ferrolux.reference;

import static dev.ferrolux.reference.Receiver.UNALIGNED;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The "Surface" section of the lighting model. */
final class SurfaceFinder {
    private static final double SEE_THROUGH_BLOCKS = 16;

    /** The step to the neighbour that lies on the same plane, and how well it fits. */
    private record Tangent(Vector3d step, double miss) {}

    private record Hit(double distance, int axis) {}

    private final DepthImage image;
    private final Terrain.Reader terrain;
    private final Vector3dc eye;

    SurfaceFinder(DepthImage image, Terrain.Reader terrain, Vector3dc eye) {
        this.image = image;
        this.terrain = terrain;
        this.eye = eye;
    }

    /** For a pixel that is not sky. */
    Surface at(int x, int y) {
        Vector3d fromCamera = image.position(x, y);
        Vector3dc unmoved = fromCamera.add(eye, new Vector3d());
        Vector3d view = image.viewRay(x, y);
        double slack = 0.002 + 2.5e-6 * fromCamera.lengthSquared();

        Tangent horizontal = tangent(x, y, 1, 0, fromCamera);
        Tangent vertical = tangent(x, y, 0, 1, fromCamera);
        Vector3d normal = horizontal.step.cross(vertical.step).normalize();
        double depth = image.depth(x, y);
        boolean unsure = Math.max(horizontal.miss, vertical.miss) > 3e-7 + 2e-4 * Math.min(depth, 1 - depth);
        int axis = unsure ? axisOfCellFace(unmoved, slack) : UNALIGNED;
        if (axis == UNALIGNED && Math.abs(normal.get(normal.maxComponent())) > 0.97) {
            axis = normal.maxComponent();
        }

        Vector3dc inside = unmoved.fma(slack + 0.01, view, new Vector3d());
        Cell cell = terrain.cellAt(inside);
        if (unsure && cell.plant()) {
            axis = UNALIGNED;
        }

        Vector3d position = new Vector3d(unmoved);
        if (axis != UNALIGNED) {
            normal = facing(axis, view);
            double onGrid = Math.rint(position.get(axis) * 16) / 16;
            if (Math.abs(onGrid - position.get(axis)) <= slack) {
                position.setComponent(axis, onGrid);
            }
        } else if (normal.dot(view) > 0) {
            normal.negate();
        }

        boolean crosswise = Math.abs(normal.y) < 0.1 && Math.abs(Math.abs(normal.x) - Math.abs(normal.z)) < 0.1;
        if (axis == UNALIGNED && !cell.plant() && (unsure || crosswise)) {
            cell = plantBeside(position.fma(0.02, normal, new Vector3d()), cell);
        }
        boolean plant = axis == UNALIGNED && cell.plant();
        if (isOnWaterOrGlass(unmoved, inside, slack + 0.01) && (axis != UNALIGNED || Math.abs(normal.y) > 0.8)) {
            Hit hit = firstSolid(unmoved, view);
            if (hit == null || hit.distance >= 0.05) {
                Receiver behind = hit == null ? null : receiverAt(hit, unmoved, view);
                return new Surface(fromCamera, cell, plant, new Receiver(position, normal, axis, true, 0.5), behind);
            }
        }
        return new Surface(fromCamera, cell, plant, new Receiver(position, normal, axis, plant, 1), null);
    }

    private boolean isOnWaterOrGlass(Vector3dc point, Vector3dc inside, double margin) {
        Cell cell = terrain.cellAt(inside);
        if (cell.isOpenWater()) {
            return axisOfCellFace(point, margin) != UNALIGNED
                    || !terrain.cellAt(inside.add(0, 1, 0, new Vector3d())).isOpenWater();
        }
        return cell.hasSeeThroughBoxNear(point.sub(inside.floor(new Vector3d()), new Vector3d()), margin);
    }

    private Cell plantBeside(Vector3dc point, Cell otherwise) {
        for (int corner = 0; corner < 4; corner++) {
            Cell beside = terrain.cellAt(point.add((corner & 1) - 0.5, 0, (corner >> 1) - 0.5, new Vector3d()));
            if (beside.plant()) {
                return beside;
            }
        }
        return otherwise;
    }

    private Tangent tangent(int x, int y, int dx, int dy, Vector3dc centre) {
        double lower = miss(x, y, -dx, -dy);
        double higher = miss(x, y, dx, dy);
        int side = lower <= higher ? -1 : 1;
        return new Tangent(image.position(x + side * dx, y + side * dy).sub(centre), Math.min(lower, higher));
    }

    private double miss(int x, int y, int dx, int dy) {
        return image.contains(x + dx, y + dy)
                ? Math.abs(2 * image.depth(x + dx, y + dy) - image.depth(x + 2 * dx, y + 2 * dy) - image.depth(x, y))
                : Double.POSITIVE_INFINITY;
    }

    private static int axisOfCellFace(Vector3dc point, double slack) {
        Vector3d off = new Vector3d(Math.rint(point.x()), Math.rint(point.y()), Math.rint(point.z()))
                .sub(point)
                .absolute();
        return off.get(off.minComponent()) <= slack ? off.minComponent() : UNALIGNED;
    }

    private static Vector3d facing(int axis, Vector3dc view) {
        return new Vector3d().setComponent(axis, view.get(axis) > 0 ? -1 : 1);
    }

    private Hit firstSolid(Vector3dc from, Vector3dc view) {
        Ray ray = new Ray(from, from.fma(SEE_THROUGH_BLOCKS, view, new Vector3d()));
        Hit nearest = null;
        do {
            for (Obstacle obstacle : terrain.cell(ray.x, ray.y, ray.z).obstacles()) {
                if (!obstacle.isSeeThrough()
                        && ray.meetsInCell(obstacle.box())
                        && (nearest == null || ray.entry < nearest.distance)) {
                    nearest = new Hit(ray.entry, ray.entryAxis);
                }
            }
        } while (nearest == null && ray.advance());
        return nearest;
    }

    private static Receiver receiverAt(Hit hit, Vector3dc from, Vector3dc view) {
        return new Receiver(
                from.fma(hit.distance, view, new Vector3d()),
                facing(hit.axis, view),
                hit.axis,
                false,
                Math.min(1, (SEE_THROUGH_BLOCKS - hit.distance) / 4));
    }
}
