underheel(6)

# NAME

underheel - a roguelike where monsters never look back

# SYNOPSIS

*underheel* [_run options_]++
*underheel* [_run options_] < _script_++
*underheel* _command_ [_options_]

# DESCRIPTION

Go down 16 floors in real time, on three hearts and one life. The floors are corridors seen from
above and shafts seen from the side. There is no attack key: run into a monster's back or flank, or
land on it. Any other touch costs a heart. A monster in a corridor turns round only at a dead end,
and a door that you shut makes one. A marked monster, in letters a capital, has the key to the exit.

Quick strikes make a chain, which earns rewards. Each also feeds your torch: once that is out,
reapers come through the walls. Most floors have two exits, each labelled with what lies below, and
every fourth has a boss.

With no arguments the game opens its title menu, where *t* starts the tutorial. With run options it
goes straight into play. When standard input is not a terminal it is run as a playtest script: see
*SCRIPTS*. Every run is saved and recorded as you play it.

# KEYS

Most terminals never say when a key is let go, so one tap runs until you turn or stop. On those with
the kitty keyboard protocol you hold a key to run. After 6 seconds with no key, play waits for the next.
These are the defaults: see *SETTINGS*.

*left*, *right*, *up*, *down*; *h*, *l*, *k*, *j*; *a*, *d*, *w*, *s*; *4*, *6*, *8*, *2*
	Run. With Shift, go one tile. In a shaft, up jumps or climbs, and down stops, then drops through
	a platform, or in the air dives.

*space*, *0*
	In a corridor, hop the next monster, trap or pit; each press costs 3 seconds of rest. In a shaft,
	jump, and once more in the air.

*.*, *5*
	Stop.

*e*, *enter*
	Work a door or a lever, buy, or choose.

*f*
	Use your item.

*c*
	In a party, point at what is ahead, for everyone to see.

*p*, *esc*
	Pause. Directions then move a cursor that names what it is on, *tab* goes to the next monster,
	and *enter* opens the menu.

*?*
	Help.

*r*
	Retry an ended run, or restart a level or a pack, reading its files again.

*z*
	Change the zoom.

*q*
	Pressed twice, quit. The run is kept, once you have moved.

*Ctrl-C*, *Ctrl-Z*, *Ctrl-L*
	Leave the game; pause and return to the shell; redraw the screen.

# OPTIONS

*-h*, *--help*
	List the options. Each command has its own list.

*--version*
	Print the release and its rules number. Within one rules number, a seed and a script play the
	same on every machine.

## Run options

*--seed* _S_
	The dungeon: a number of up to 64 bits, or a word. By default live play takes a fresh seed, and
	a script or a level takes 1.

*--daily*
	Today's dungeon, by the UTC date. Live play on a server has its own, whose seed is secret.

*--weekly*
	In live play on a server, the week's dungeon, if its host has set one. The first try is ranked.

*--floor* _N_
	Start on this floor, from 1 to 16, or on this level of a pack.

*--path* _LETTERS_
	The exits that lead to that floor: *a* or *b* for each floor from the first, with *a* for any left out.

*--party* _N_
	Play with this many heroes, from 1 to 4.

*--join* _WORD_
	Play with the others who give this word, on a server or in terminals that share a data folder.
	With *--party*, make the party if it is not there. The same word leads back into the run.

*--with-bot*
	The bot plays every hero but the first, in a party of 2 unless *--party* says more.
	Such a run is not ranked.

*--hero* _NAME_
	*wanderer* (the default), *mason*, *acrobat*, *assassin*, *gorgon* or *wisp*.

*--rank* _N_
	From 0 to 10. Each adds a handicap to those before it, and the pause lists them. The daily and
	the short modes have no ranks.

*--mode* dungeon|hunt|plunge
	A hunt is five minutes in one maze that refills, for score. A plunge is a shaft with no end, for
	depth. There *--floor* counts shafts.

*--level* _FILE_
	Play one level: a file, or a bundled level's name, such as *pinball*. A folder is a pack.
	See *LEVELS*.

*--legend* _FILE_
	Read the level's grid by a legend in the form of the Video Game Level Corpus.

*--view* *top*|*side*
	The level's view.

*--start* _X_,_Y_
	Where the hero starts in the level, counted from 0,0 at the top left.

*--exit* _X_,_Y_|_EDGE_
	The level's exit: a tile, or the edge *left*, *right*, *top* or *bottom*.

*--no-monsters*
	No monsters. A key lies where its carrier stood.

*--pace* *live*|*step*
	Real time, or four ticks for each key.

*--speed* _PERCENT_
	Slow live play, from 50 to 100.

*--ascii*
	Draw with ASCII alone.

*--data-dir* _DIR_
	Where the player's files go. See *FILES*.

*--skill* _NAME_
	The *bot* plays by pressing keys, as a *novice*, *regular*, *expert* or *masher*, or as a lazy
	*thrower*, *camper* or *miser*.

*--reaction* _TICKS_
	How late a script's *bot* sees monsters, from 0 to 50. By default 0, or the skill's own.

*--watch*
	Show a script on the terminal as it plays. Space pauses, *.* steps, *+* and *-* change the
	speed, and *q* leaves.

*--keep-going*
	Answer a script's bad line with a line of JSON on standard output, and go on.

*--record* _FILE_
	Keep all that a script plays, as a script that replays it.

# COMMANDS

An option that is named without a description is the run option of that name.

## runs [RUN...]

List stored runs, newest first. It takes *--data-dir*.

*--json*
	Print a line of JSON for each.

*--give-up*
	End the suspended runs that are named, and file their scores.

*--delete*
	Delete the runs that are named. A ranked one is given up first, and its score stays.

## resume [RUN]

Continue a suspended run, paused: by default the one played last. A terminal that is still playing
it hands it over. It takes *--ascii* and *--data-dir*.

## scores

Print the all-time, daily and personal tables, and the challenges' best times. It takes *--data-dir*.

*--top* _N_
	Rows in each table (100).

*--date* _DATE_
	Another day or week, such as 2027-01-31 or 2027-W04.

*--standings*
	Only the week's standings: each player's sum of its dailies and its weekly.

*--dailies*
	Only the past dailies, with their leaders.

*--players*
	Only a server's players.

*--player* _NAME_
	Only that player's profile and best runs.

*--json*
	Print a line of JSON for each row.

## record

Print your runs, wins, feats, the heroes and ranks that they have opened, and what you have yet to
find. Only ranked runs count. It takes *--data-dir*.

*--json*
	Print it all as one line of JSON.

## replay FILE|RUN

Show a recording, or a stored run by its number, or on a server's data folder as _NAME_/_NUMBER_.
Space pauses, *,* and *.* step, *-* and *+* change
the speed, left and right seek by time, up and down by floor, Home and End go to either end, and *q*
leaves. It takes *--ascii* and *--data-dir*.

*--verify*
	Play it with no screen, and name the first tick that differs.

*--cast* _OUT_
	Write it as asciicast v2, or with *-* print it.

## edit FILE

Draw a level, which is checked as you go; *?* is help. A _FILE_ that does not exist is a new level.
A bundled level, a spreadsheet or a map from Tiled opens as a copy, and so does a level that
*--legend*, *--view*, *--start* or *--exit* changes. It also takes *--ascii* and *--data-dir*.

## map

Print a generated floor as a level file. It takes *--seed*, *--daily*, *--floor*, *--path*,
*--rank* and *--mode*; or for a level, *--legend*, *--view*, *--start* and *--exit*.

*--stage* *0*|*1*
	1 is the second half of floor 16.

*--level* _FILE_
	Print that level instead, or with *-* the one on standard input. Of a pack, *--floor* chooses one.

## check FILE...

Search each level for a way to the key and the exit that takes no damage and uses no item, leaving
the monsters out. A script under a level's *[solution]* is played with the monsters in, and a win
makes the level ok. A _FILE_ may be a pack, a bundled level's name, or *-* for standard input. It takes
*--legend*, *--view*, *--start* and *--exit*.

*--seeds* _A_.._B_
	Check every floor of these seeds on every path, in place of files.

*--rank* _N_
	With *--seeds*, check the floors of this rank.

*--mode* dungeon|hunt|plunge
	With *--seeds*, check the floors of this mode. Of a plunge those are the first 24 shafts.

*--bot*
	Also have the bot play each file on seeds 1 to 12, or those of *--seeds*, and say how often it
	wins.

*--route*
	Print the way as a script, to be played with *--level*, and with *--no-monsters* unless its
	first line says otherwise.

*--json*
	Print a line of JSON for each level.

*--jobs* _N_
	Threads to use (one a core).

## sweep

Have the bot play a whole run for each seed, and report where and how the runs ended, and what each
kind of floor, monster and gear did. On one level it maps where hearts were lost. It takes the run
options, but cannot be watched. Without a skill, the reaction is 10 ticks.

*--seeds* _A_.._B_
	The seeds to play (1..100).

*--give* _GEAR_
	Start with this item or relic. It may be repeated.

*--setup* _FILE_
	A script to play at the start of each run.

*--versus* _OPTIONS_
	Also play each seed with these options added, and give each difference with a 95% interval.

*--each* relic|item|hero|rank
	Compare them all against none, by wins, depth and score.

*--json*
	Print a line of JSON for each run, in place of the report.

*--jobs* _N_
	Threads to use (one a core).

## test PATH...

Run each script, and every _.play_ file in each folder, in parallel, and report in TAP. In a folder,
names that start with an underscore are passed over. Paths in a script count from its own folder.
Any run options apply to every script.

*--junit* _FILE_
	Also write the results as JUnit XML.

*--update*
	First rewrite the screen files and the hashes that differ.

*--verbose*
	Show what passing scripts print, too.

*--jobs* _N_
	Threads to use (one a core).

## shrink SCRIPT

Print the shortest script that can be found in which the line that failed first still fails, and
finds the same value. _SCRIPT_ may be *-* for standard input. It takes any run options.

*--time* _SECONDS_
	Stop then, and print the best so far (50).

## serve

Host the game over SSH. It runs an *sshd*(8) of its own in the foreground, which offers the game and
nothing else, and prints the *ssh* line for players. A player is their public key. Ctrl-C saves
every player and stops. It needs the packages openssh-server and libnss-wrapper, and either *--keys*
or *--open*. It takes the caps of *guest*.

*--keys* _FILE_
	Admit the public keys in this file, one a line. Edits apply at once, to open connections too.

*--open*
	Admit any key.

*--listen* _ADDR_:_PORT_
	Where to listen (127.0.0.1:2222, this machine only).

*--user* _NAME_
	The account to run as, which root must give.

*--data-dir* _DIR_
	Where the host key and the players' files go.

*--levels* _DIR_
	Offer players this pack, or the packs and levels in this folder, which are checked first. It may be given again.

Players run *publish* [_NAME_] < _FILE_, *withdraw* _NAME_ and *levels* [_ID_] as *ssh* commands, to share their own.

## admin COMMAND

Manage a server, whether or not it is running. Root acts as the data folder's owner. A _PLAYER_ is a
name or a _KEY_, which is a fingerprint, a public key or its file. It takes *--data-dir*.

*list*
	List the players, their keys, and who is connected.

*kick* _PLAYER_
	Save and disconnect them.

*ban* _PLAYER_, *unban* _PLAYER_
	Disconnect them and refuse their key, or admit it again.

*rename* _PLAYER_ _NAME_, *move* _PLAYER_ _KEY_
	Give them a new name or key. They keep all that is theirs.

*remove* _PLAYER_
	Delete their name, runs, scores, progress and levels for good.

*strike* _NAME_/_RUN_
	Take a score out of the tables for good.

*levels* [_PLAYER_]
	List what is published, or what they have published.

*withdraw* _NAME_/_LEVEL_
	Remove a published level or pack, and tell its author.

*message* [_TEXT_]
	Show or set what players see as they connect. An empty one clears it.

*weekly* [_SEED_|random|off]
	Show or set the weekly dungeon, at which each player has one ranked try.

*backup* _FILE_
	Write the data folder to a new tar archive, and read it back. Unpack it to restore it.

*--json*
	With list or levels, print a line of JSON for each.

*--file* _FILE_
	With message, read it from a file.

## guest

Serve one SSH connection. This is what *serve* runs for each. To use an sshd that you already have,
make it the *ForceCommand*, and set *ExposeAuthInfo* and *DisableForwarding*. A connection ends
when its key's line is removed from _~/.ssh/authorized_keys_, or from the file that *--keys* names.
It also takes *--data-dir*, *--levels* and these caps:

*--max-connections* _N_
	Connections in all (512).

*--max-per-key* _N_
	Connections for one key (4).

*--max-disk* _KIB_
	Each player's files (51200).

*--idle* _SECONDS_
	Save and drop a player who presses nothing for this long (900).

*--script-cpu* _SECONDS_
	A script's processor time (10).

*--script-memory* _MIB_
	A script's memory (128).

*--script-time* _SECONDS_
	A script's time by the clock (600).

# SCRIPTS

A script has one command a line, and runs with no clock; 25 ticks are a second of play. It starts in
play, and never touches your runs, scores or settings. A line that starts with *#* is a comment.

*left*, *right*, *up*, *down* [_TILES_]
	Hold that direction for four ticks a tile.

*jump*, *act*, *use*
	Press that button for a tick.

*hold* _BUTTON_+_BUTTON_ _TICKS_, *wait* [_TICKS_]
	Hold any of those seven, or nothing. In a party, commas part each hero's buttons, as in
	*hold right,left+jump 4*, and *away* and *point* are two more. *bot*, *screen*, *observe* and
	*give* can be followed by *heroes.*_N_, to name a hero, counted from 0.

*keys* _TEXT_
	Type through the real controls and menus, a tick a key: *keys ll<space><esc>*.

*bot* [_TICKS_]
	Let the bot play, by default to the end of the run.
	This line, a direction, *hold* and *wait* can end with *until* _FIELD_ _OP_ _VALUE_ [*within*
	_TICKS_], which fails if the limit or the end of the run comes first.

*screen*, *state*, *print* _FIELD_
	Print the frame; the state as a line of JSON; one field of it, such as *monsters.0.x*. *screen* may take a
	size, such as *160x48*, and then *ascii*, *unicode* or *colour*.

*observe*, *save*
	Print what the player can know, as a line of JSON; the world, as a snapshot block.

*expect* _FIELD_ _OP_ _VALUE_
	Check a field, or the *screen*, with *==*, *!=*, *<*, *<=*, *>*, *>=*, *contains* or *lacks*.
	The value may be another field. *expect screen matches* _FILE_ compares the whole frame, and
	*expect feats contains* _NAME_ looks for a feat.

*mark* _NAME_, *rewind* _NAME_
	Keep the world; return to it.

*give* _ITEM_, *spawn* _KIND_ _X_ _Y_, *set* _FIELD_ _VALUE_
	Set up a situation.

*new* [_run options_]
	Start again.

*level* ... *end*, *snapshot* ... *end*
	Start on the level, or the saved world, written between the two lines. Lines *[next level]* make
	the level a pack, which *level from* _N_ starts part-way.

*repeat* _N_ ... *end*, *include* _FILE_
	Play the lines between the two that many times; play another file's lines.

*rules* _NUMBER_
	Stop unless this is the game's rules number.

# LEVELS

A level is a text file: a grid, or a header such as *view: side*, then a *[map]* line and the grid.

```
#  wall     @  start     $  coin     +  shut door   ^  spikes
.  floor    >  exit      !  heart    '  open door   *  spring
=  platform |  ladder    ?  chest    %  cracked     ~  crumbling
_  pit      a letter is a monster, and a capital carries the key
```

Wherever a level is named, it may also be a spreadsheet's grid or a map from Tiled, whose cells or
tiles have classes such as *wall*, *start*, *exit* or *rat*. A pack is a folder of levels, which are
played in name order as one run. Levels, on the title, lists those in the data folder's _levels/_.

# SETTINGS

The settings menu writes _config.ini_, and you may edit it: a line each, such as *theme = light*. The
first value of each is its default.

*name*
	What the game calls you, in up to 32 bytes.

*movement*
	*hold* a key to run, or *latch*: one tap runs. A terminal that reports no releases always latches.

*pace*
	*live* or *step*.

*speed*
	100 down to 50 percent, for live pace.

*ghost*
	*best*, *leader* or *off*: whose ghost to race in a challenge, and at a daily once your try is over.

*theme*
	*auto*, *dark*, *light* or *colour-blind*. *auto* follows the terminal's background.

*zoom*
	*auto*, *letters*, *small* or *large*. *auto* draws sprites from 144x39 up, given Unicode, 256 colours and
	a link that can carry them.

*ascii*
	*off* or *on*.

*less_flashing*
	*off* or *on*, for steady marks in place of blinks and flashes.

*layout*
	*qwerty*, *colemak* or *azerty*, which sets the keys of every action that has no line of its own.

*key_left*, *key_right*, *key_up*, *key_down*, *key_jump*, *key_stop*, *key_act*, *key_use*, *key_point*, *key_pause*, *key_help*, *key_retry*, *key_quit*, *key_zoom*
	Up to six keys, with spaces between. A key is a character, or one of *space*, *enter*, *esc*,
	*tab*, *backspace*, *delete*, *insert*, *left*, *right*, *up*, *down*, *home*, *end*, *pageup*,
	*pagedown*, *semicolon* and *hash*.

# ENVIRONMENT

*XDG_CONFIG_HOME*, *XDG_DATA_HOME*
	Take the place of _~/.config_ and _~/.local/share_.

*LC_ALL*, *LC_CTYPE*, *LANG*
	Unless the locale is UTF-8, the game draws with ASCII alone.

*NO_COLOR*
	If it is not empty, the game uses no colour.

*TERM*
	The terminal's type. An unknown one is taken for xterm-256color.

*UNDERHEEL_COMMAND*
	For a wrapper script: what the advice on resuming a run calls the game.

*USER*
	Your name in the score tables, until you set one.

# FILES

_~/.config/underheel/config.ini_
	The settings.

_~/.local/share/underheel/_
	The data folder, unless *--data-dir* names another. A server started by root uses
	_/var/lib/underheel/_. The rest of these are inside it.

_runs/N/_
	Run N: its save, its recording as a script, and its screens as asciicasts, which can be watched
	whatever the rules have become.

_levels/_, _drafts/_
	Your own levels and packs; the editor's unsaved work.

_scores.jsonl_, _scores.sqlite_
	Every score, and the tables that index them.

_players/_, _server/_
	On a server, each player's files, and the host key. *admin backup* keeps all that matters.

What a full or read-only data folder cannot take waits in a folder _underheel-spare-\*_ under
_/var/tmp_, _/tmp_ or _/dev/shm_, until the next start that can move it back.

# EXIT STATUS

*0*
	Fine.

*1*
	An expectation, a test, a check or a verification failed, or a run of *sweep* stalled.

*2*
	Bad usage or input, or the output could not be written.

# EXAMPLES

Walk three tiles and print the screen:

```
$ printf 'right 3\\nscreen\\n' | underheel --seed banana
```

Prove a floor, and play the proof:

```
$ underheel map --seed 7 --floor 2 > mine.txt
$ underheel check --route mine.txt > route.play
$ underheel --level mine.txt --no-monsters < route.play
```

# SEE ALSO

*asciinema*(1), *ssh*(1), *sshd*(8)

The _docs_ folder, in the source or under _/usr/share/doc/underheel_, has the rules, the whole script
language, the level and file formats, and a guide to hosting.
