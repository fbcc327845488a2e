struct Ray { vec3 origin, direction; };
struct Material { vec3 albedo; bool mirror; };
struct Sphere { vec4 shape; Material material; };

const Sphere SPHERES[3] = Sphere[3](
    Sphere(vec4(-.8, 0, 3, .7), Material(vec3(1, .3, .2), false)),
    Sphere(vec4(.8, 0, 3, .7), Material(vec3(.9), true)),
    Sphere(vec4(0, -50.7, 3, 50), Material(vec3(.3, .8, .4), false)));

bool hit(Ray ray, vec4 sphere, inout float nearest, out vec3 normal) {
    vec3 to = ray.origin - sphere.xyz;
    float b = dot(to, ray.direction), h = b * b - dot(to, to) + sphere.w * sphere.w, t;
    normal = vec3(0);
    if (h < 0. || (t = -b - sqrt(h)) < .01 || t > nearest) return false;
    normal = (to + (nearest = t) * ray.direction) / sphere.w;
    return true;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    Ray ray = Ray(vec3(0), normalize(vec3(fragCoord - .5 * iResolution.xy, iResolution.y)));
    vec3 light = vec3(1);
    for (int bounce = 0; bounce < 2; bounce++) {
        float t = 99.;
        vec3 normal, candidate;
        Material found;
        for (int i = 0; i < SPHERES.length(); i++)
            if (hit(ray, SPHERES[i].shape, t, candidate)) normal = candidate, found = SPHERES[i].material;
        if (t == 99.) { light *= .6 + .4 * ray.direction; break; }
        light *= found.albedo;
        if (!found.mirror) { light *= .55 + .45 * normal.y; break; }
        ray = Ray(ray.origin + t * ray.direction, reflect(ray.direction, faceforward(normal, ray.direction, normal)));
    }
    fragColor = vec4(light, 1);
}
