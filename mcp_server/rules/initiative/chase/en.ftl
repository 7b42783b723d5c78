## Lining up

ini-how-runs-read =
    .advice = Gaps are as of now; `position` (running to) is where a runner's action ends. Manoeuvres take 6 IP unless noted; one that is not listed as open may need a `ruling`. From round { $round } the GM may call for `toughness`, like a manoeuvre.
ini-track-is-made-up =
    .advice = The track is a random town. For another, repeat set_scene with only `scene` and `track`, such as "wild".
ini-needs-a-lead = { $name } would be caught at once.
    .advice = Give a `position` with a lead.
ini-needs-both-roles = A chase needs a standing quarry and a standing pursuer.
    .advice = Give each a `role`.
ini-obstacles-share-a-mark =
    .advice = Two obstacles share a metre mark. Put them at least 1 m apart.
ini-track-too-short =
    .advice = The track's `length` must lie beyond the foremost runner, at { $at } m.

## Riders

ini-from-the-story = The track has no place for this here ({ $action }), so it is taken from the story.
ini-runs-up = More than one move ahead: { $kind }. { $name } first sprints towards it.
ini-another-way-past = What lies ahead ({ $kind }) calls for: { $action }.
    .advice = With a `ruling`, the manoeuvre that was named would pass it.
ini-stops-despite-the-ruling =
    .advice = { $name } stops at what lies ahead ({ $kind }). A `ruling` lets a sprint pass it from there, or if it names it.
ini-too-far-to-press = { $name } is more than { $gap } m away and feels no pressure.
    .hidden = { $name } is too far away to feel any pressure.
ini-rides = { $name } rides, at speed { $speed }.
    .hidden = { $name } rides.
ini-drives = { $name } steers, at speed { $speed }.
    .hidden = { $name } steers.
ini-is-carried = { $name } is carried, and is no runner.
ini-dismounts = { $name } leaves the mount behind.
ini-cannot-carry = { $mount } is riding, and so cannot carry { $name }.
    .advice = As `mount`, name what is ridden.
ini-own-mount = { $name } cannot carry { $name }.
    .advice = As `mount`, name what is ridden.
ini-mount-is-down = { $mount } is down, and cannot carry { $name }.
    .advice = Heal it, or name another mount.
ini-mount-is-a-runner = { $mount } is a runner in this scene.
    .advice = To make it a mount, repeat set_scene with only { $name } as a participant, and give `mount`.
ini-mount-is-the-foes = { $driver } is on that mount, and takes no foe along.
    .advice = A pursuer who leaps aboard uses grapple.
ini-mount-too-far = That mount is with { $driver }, { $metres } m away: more than one move.
ini-is-a-passenger = { $name } rides along, and is wherever { $driver } steers.
    .advice = A passenger keeps its turns, to attack, wait or dismount.
ini-does-not-steer = { $name } is a passenger, and { $driver } steers.
    .advice = A passenger may attack without `metres`, wait or dismount.
ini-shares-a-mount = { $name } shares a mount with { $driver }. In a fight, each moves separately.
ini-takes-the-reins = { $name } takes the reins.
ini-mounts-only-in-runs =
    .advice = `mount` does nothing in a fight.

## Manoeuvres under way

ini-under-way = Under way: { $deeds }.
ini-undertaking-phrase = { $name }, { $action } until IP { $ip }
ini-is-shaking-off = { $name } will escape at IP { $ip }, unless stopped before, or a pursuer is then within { $metres } m with a clear view.
    .hidden = { $name } will escape at IP { $ip }, unless stopped before, or a pursuer is then within one move with a clear view.
ini-is-getting-away = { $name } will escape at IP { $ip }, unless stopped before.
ini-comes-to-nothing = Nothing comes of { $name }'s try ({ $action }): { $reason }.
ini-too-close-phrase = { $name } has come too close
ini-too-far-phrase = { $name } is too far away
ini-other-level-phrase = { $name } is on another level
ini-nobody-there-phrase = the other is no longer there
ini-cuts-off = { $pursuer } comes out of the side route ahead of { $quarry }.

## Catches, escapes and the finish

ini-first-over-the-line = First over the line: { $names }.
ini-catches = { $pursuer } catches { $quarry }.
ini-search-runs-out = The time to find { $name } has run out.
ini-reaches-the-refuge = { $name } reaches the end of the track.
ini-pays-off = { $name }'s earlier try ({ $action }) now pays off.
ini-escaped = { $name } has escaped.
ini-gives-up = { $name } is spent and gives up.
ini-lost-from-sight = { $name } is lost from sight, and escapes unless the trail is read before IP { $ip }.
ini-run-past = The pursuers run past.
ini-run-ends = The { $scene } is over.
ini-run-is-over = The run is over. An attack turns it into a fight.
ini-after-the-run =
    .advice = set_scene ends it or starts another.

## What a manoeuvre needs

ini-wrong-role = Only a { $role } can try this: { $action }.
ini-pursuers-shortcut =
    .advice = A pursuer's way round is cut_off; read_trail makes up ground.
ini-wrong-opponent = The target must be one of: { $names }.
ini-find-the-quarry-first = The quarry must be found first, by reading the trail.
ini-no-rival = There is no rival to try that on.
ini-no-side-route-aloft = Side routes lie on the ground, so both must be down there for cutting off.
ini-obstacle-first = { $name } must first get past the { $kind }.
ini-earthbound = { $name } is earthbound and cannot get up there.
ini-seen-here = { $name } was seen here and must run on to get out of sight.
ini-no-allies = In the wild only allies in earshot can come.
    .advice = Give situation=allies if there are any.
ini-needs-feature = { CAPITAL($action) } needs, within { $metres } m: { $what }.
    .hidden = { CAPITAL($action) } needs, within one move: { $what }.
ini-needs-lead = { CAPITAL($action) } needs a lead of { $needed } m, not { $lead } m.
    .hidden = { CAPITAL($action) } needs a longer lead than { $lead } m.
ini-in-sight = { $name } is in sight. That ends behind cover, or with a lead of { $far } m.
    .hidden = { $name } is in sight. That ends behind cover, or with a longer lead.
ini-no-way-round = Cutting off needs a side route ahead, near the quarry, and a gap of at most { $gap } m.
    .hidden = Cutting off needs a side route ahead, near the quarry, and a small enough gap.
ini-toughness-takes-no-dice = A toughness check takes no time, and so no combat dice.
ini-toughness-too-early = Toughness checks begin in round { $round } of the run.

## What a manoeuvre brings

ini-tie = A tie: neither gains the upper hand.
ini-sees-it-coming = { $name } sees it coming and takes another turning.
ini-is-seen = { $name } is seen.
ini-falls = { $name } falls.
ini-fall-phrase = fall
ini-lead-is-gone = { $name } is held up until the lead is gone.
ini-on-the-upper-level = { $name } is on the upper level, which ends at { $at } m.
    .advice = The GM says who can follow.
ini-debris = Debris lies at { $at } m: whoever comes after must dodge.
ini-dead-end = It is a dead end.
ini-loses-more-time = { $name } loses { $ip } IP on top of the manoeuvre's { $delay }.
ini-finds = { $pursuer } finds { $quarry }, and the chase goes on.
ini-foresees = { $name } has the advantage on the next try to cut off.
ini-trail-question = What does the trail give?
ini-closer-phrase = come closer at once
ini-foresight-phrase = no closer, but an advantage on the next try to cut off
ini-joins-the-pursuit = { $name } joins the pursuit at { $at } m.
ini-blockade = A blockade goes up at { $at } m.

## The manoeuvres, explained

ini-about-sprint = Speed plus 1 m per degree; on a failure, speed. Heavy armor and rough ground are −I each.
ini-about-jump = Past a ditch or hurdle at full speed. Failure: 0 m; a fumble falls.
ini-about-climb = Past a wall or slope. Failure: start again; a fumble falls.
ini-about-change-level = At a way up: onto a level above obstacles and pursuers. Failure: a fall, and the lead is gone.
ini-about-duck-under = Past a barrier at full speed; heavy armor is −II. Failure: stuck, 0 m.
ini-about-balance = Past a narrow way at full speed; attacks on the runner get +II. Failure: 0 m; a fumble falls.
ini-about-weave = Through a crowd at full speed; a shout is +I. Failure: half speed, and pursuers are −I there.
    .advice = Give situation=shout.
ini-about-throw-obstacle = Needs something loose. Each pursuer who gets there dodges or loses 6 IP.
ini-about-blend-in = In a crowd: a search begins. −I per striking feature, and for wounds. Failure: 0 m.
ini-about-hide = At cover, out of sight, with a lead of twice the speed: a search begins and pursuers run past, unless one has come within one move. Failure: seen.
ini-about-shortcut = Twice the speed, round any obstacle; on a critical a quarry escapes. +II with local knowledge, else −II. Failure: the lead is gone. A racer's second one needs a side route.
ini-about-feint-direction = Covers half the speed. If it wins, the pursuer loses 6 IP.
ini-about-shake-off = With a lead of three times the speed: escaped after 12 IP, unless a pursuer has come within one move. Covers the speed in metres.
ini-about-disguise = Out of sight: pursuers lose 3 IP, and the next try to blend in is +II.
ini-about-read-trail = Makes up ground, or gives +II on the next try to cut off. In a search it is harder and finds a quarry that is near. Failure: 0 m.
ini-about-cut-off = With a side route ahead and a gap of at most four times the speed: caught after 12 IP, if the quarry fails its check and is still running on the ground. +II with local knowledge, else −II. Failure: 12 IP more.
ini-about-call-reinforcements = A helper joins the pursuit, or else a blockade goes up ahead. In the wild it needs allies in earshot.
    .advice = Name the helper as `target`, and give situation=allies.
ini-about-wear-down = Covers 1.8 times the speed, and the loser gains fatigue. +I each for a wounded quarry, a tired one, and 3 rounds run.

## Shoving and giving up

ini-nobody-to-shove = There is no runner in sight to shove.
ini-too-far-to-shove = { $name } is out of reach: a shove or grapple needs a clear way of at most one move.
ini-pounces = { $name } leaps at { $quarry }, which counts as a grapple.
ini-stops-running = { $name } gives up.
ini-about-shoving-runners = A runner within one move can be shoved and loses 6 IP; against one who balances it is +II, and that one falls. A pursuer's grapple reaches as far, and catches. Armor of 3 or more is −I on a sprint.
