precision highp float;

vec2 cursor;
lowp vec3 paint = vec3(.1, .1, .2);

void stroke(float d, vec3 ink) { paint = mix(ink, paint, smoothstep(0., 1.5 * fwidth(d), abs(d))); }
void stroke(float d) { stroke(d, vec3(1)); }
void ring(float radius);

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    cursor = (fragCoord - iMouse.xy) / 17.;
    vec2 cell = mod(cursor, 1.) - .5;
    stroke(cell.x, vec3(1, .5, 0));
    stroke(cell.y, vec3(0, .5, 1));
    ring(1.);
    ring(1.7);
    fragColor = vec4(paint + 2. * dFdy(cursor.y * cursor.x), 1);
}

void ring(float radius) { stroke(length(cursor) - radius); }
