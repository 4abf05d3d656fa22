"""Phrases that show whether work is open. English is covered best; the rest are a few common forms."""

import re


def _any_of(words: str, unspaced: str = "") -> re.Pattern[str]:
    """`words` match between word boundaries, and `unspaced` anywhere. A `_` stands for a space."""
    pattern = rf"(?<!\w)(?:{'|'.join(words.split()).replace('_', ' ')})(?!\w)"
    return re.compile("|".join([pattern, *unspaced.split()]), re.IGNORECASE)


# What the user says.

CLOSING = _any_of(
    r"""thanks? thx ty cheers perfect brilliant lovely great awesome excellent nice love_it works worked
    working_now fixed solved sorted done finished all_(?:set|good) that(?:'s|_is)_(?:it|all) that_did_it
    (?:that|it)'ll_do got_it makes_sense lgtm sent filed posted submitted merged shipped published booked
    ordered said_yes bye gracias perfecto listo está_bien danke passt super merci parfait obrigad[oa] valeu
    grazie спасибо ta nah plenty that'll_work good_enough confirmed recorded printed uploaded applied bought
    approved signed_off thank_you appreciate\w* ideal spot_on wonderful fantastic amazing beautiful genial
    prima ótimo ottimo bedankt tack dzięki teşekkürler""",
    "ありがとう 助かり 谢谢 感谢 감사 고마워 👍 🙏 🎉",
)
ABANDONING = _any_of(
    r"""never_?mind nvm forget_(?:it|that|about) ^(?:oh,?_|wait,?_|no,?_|ok,?_)?(?:stop|cancel|abort)
    actually,?_no scrap_(?:it|that|this) scratch_that drop_(?:it|this|that) no_need not_needed
    no_longer_need\w* don't_(?:bother|need) not_worth ignore_(?:that|this|me) wrong_(?:chat|window)
    (?:found|did|fixed)_it(?:_myself)? myself changed_my_mind olvídalo déjalo vergiss_es hat_sich_erledigt
    laisse_tomber esquece bin_it ignore$ skip_(?:it|that|this) leave_it kill_it cancell?ed called_off
    not_doing don't_worry no_point give_up giving_up deixa lascia_(?:stare|perdere) déjalo_así
    lass_(?:es|mal|gut)""",
    "やっぱりいい もういい 算了",
)
DEFERRING = _any_of(
    r"""tomorrow later tonight for_now for_today next_(?:week|time|session) in_the_morning
    after_(?:the|lunch|dinner|work|my|that) this_(?:weekend|evening|afternoon)
    (?:mon|tues|wednes|thurs|fri)day (?:satur|sun)day (?:report|come|get|be|circle|check)_back
    back_(?:in|soon|after) brb (?:i|we)'ll (?:i|we)_will will_(?:try|test|check|send|do|ask|look)
    let_me_(?:think|chew|check|try|ask|see|find|get|test) sleep_on
    (?:have|got|need)_to_(?:go|run|ask|check|think) gotta to_be_continued park_(?:it|this) pause
    hold_(?:on|off) pick_(?:it|this)_up waiting_(?:on|for) the_rest good_start remind_me_to
    first_(?:ten|batch|half) once_(?:i|we|they|he|she) when_(?:i|we|they)_(?:get|have|hear) mañana luego
    después seguimos morgen später demain plus_tard amanhã depois domani завтра позже hold_that_thought
    enough_for until_(?:i|we)\S* once then_we before_(?:i|we) next_month in_a_(?:bit|few|minute|day)
    (?:lunch|dinner|coffee)_break call_it_a more_(?:to_come|coming|soon) continue_(?:on|in|when|after|this)
    resume another_(?:day|time) not_(?:today|now) (?:i'm|i_am)_(?:off|heading|asking|checking|waiting)
    heading_(?:out|off|home) need_to bis_(?:dann|montag) weiter on_reprend on_continue
    (?:lun|mar|mercre|jeu|vendre)di poi pausa continuamos retomamos seguiamo straks""",
    "明日 あとで 後で 続きは 明天 稍后 回头 내일 나중에",
)
COMPLAINING = _any_of(
    r"""^no(?:pe)?[,.] nope still same_(?:error|problem|thing|result|issue) wrong broken? worse
    fail(?:s|ed|ing) not_(?:working|right|quite|what|fixed) no_(?:luck|change|difference)
    now_(?:it|i_get|the|there)\S* crash\w* sigue todavía no_funciona immer_noch (?:geht|funktioniert)_nicht
    toujours marche_pas ainda but (?:is|are|comes?_out)_(?:silent|blank|empty|missing|off|slow)
    (?:does|did|is|are|wo|ca)n't too_(?:slow|long|short|big|much) error""",
    "まだ 動かない 还是 不行 아직",
)
# The reply to these is about the user's text, so its words say nothing of the work itself.
TRANSFORMING = _any_of(
    r"""translat\w+ summari[sz]e summary tl;?dr rephrase reword rewrite_this proofread (?:make|turn)_this
    (?:write|draft)_(?:me_)?an?_(?:\w+_){0,2}(?:note|message|reply|email|text|poem|joke|caption|tweet)
    remind(?:er) tradu\w+ resum[ea] übersetz\w+ zusammenfass\w* e?-?mail note_(?:to|for|after) thank-you
    message_(?:to|for) reply_to tell_(?:the|my|him|her|them) listing caption poem toast joke icebreaker
    slogan (?:discussion|quiz)_question how_(?:do|would)_(?:i|you)_say
    (?:spanish|french|german|italian|japanese|english)_for action_items scrivi escribe escreve écris
    schreib\w*""",
    "訳 要約 翻译 总结 번역 写一",
)
REQUESTING = _any_of(
    r"""please pls can_(?:you|we) could_you would_you let's (?:i|we)_(?:need|want) go_(?:on|ahead) carry_on
    keep_going here(?:'s|_is|_are) attached
    ^(?:\w+,_|ok_|and_)?(?:now|next|then|also|continue|add|make|fix|try|do|run|write)
    ^(?:\w+,_|ok_|and_)?(?:change|use|show|give|check|remove|move|update|put|start|redo|send|find) por_favor
    bitte s'il""",
    "ください して 请",
)
LOOKING_UP = _any_of(
    r"""^(?:what|which|who|when|where|why|how|is|are|can_i|does|do|should|explain|define|difference|eli5)\S*
    vs\.? versus in_one_(?:line|sentence) meaning_of recommend\w* ideas?_for names?_for"""
)

# What the assistant says.

REMAINING = _any_of(
    r"""still remain(?:s|ing)? (?:is|are|\d+|one|two|three|four)_(?:\w+_)?left left_to the_(?:rest|others)
    the_other_(?:\d+|two|three|four|five|six) (?:have|has)n't (?:have|has)_not not_(?:\w+_)?yet yet_to
    so_far (?:is|are|comes?|up)_next next_(?:step_is|up|is|comes|i|we)\S* next[:,]
    once_(?:you|they|it|that|the|we|their|i)\S* until_(?:we|you|they|the) send_me ^paste tell_me
    (?:i|we)(?:'ll)?_need waiting_(?:on|for) blocked (?:was|were|got)_rejected died
    (?:could|can)(?:n't|not|_not)_(?:find|get|reproduce|reach|finish|verify|access) unable_to placeholders?
    tbd unresolved untested unverified in_progress queued running_in_the_background starting_with
    first_(?:pass|half|batch|part) (?:i|we)'ll_(?:then_)?(?:write|do|add|finish|continue|see|start)
    (?:part_|step_|question_)?\d+_of_\d+
    (?:two|three|four|five|six|seven)_of_(?:the_)?(?:\d+|three|four|five|six|ten)
    (?:tests?|build|checks?)_(?:\w+_)?fail(?:s|ing)? ran_out_of timed_out todavía faltan? quedan?
    noch_(?:nicht|offen|zu) fehl(?:t|en) pas_encore il_reste ainda (?:and|then|so)_i(?:'ll|_will|_can)
    say_the_word pick_one ready_for_(?:the|your) let_me_(?:check|look|try|dig) come_back for_now stub
    open_question conflict\w* (?:don't|do_not)_(?:deploy|merge|ship|send|publish)
    needs?_(?:your|you|this|a_decision) when_you(?:'ve|_have|_get|'re) after_(?:that|you) (?:i've|i)_left
    marked_(?:tk|todo)
    (?:rooms?|pages?|chapters?|slides?|sections?|questions?|lessons?|rows?)_\w+_(?:to|through)_\w+
    up_to_(?:page|chapter|line|row|slide) pending outstanding halfway partial\w*""",
    "残り まだ 未完 还没 还有 剩下 아직 남은",
)
# Weaker than the above: the reply to a task admits a catch.
HEDGING = _any_of(
    r"""but though however except although only can't cannot couldn't won't doesn't isn't aren't didn't
    lacks? missing refuses? fails? failures? failing probably likely may might suspect unclear unknown
    not_sure look_(?:wrong|off|swapped) the_other expires? draft(?:ed)? sketched outlined? sample
    start(?:ed)? from_\S+(?:_\w+){0,3}_to_\d\S* pero aber mais mas però""",
    "ですが しかし 但是 不过",
)
DONE = _any_of(
    r"""^done all_(?:\w+_){0,3}(?:done|pass\w*|green|complete\w*|converted|finished) finished complete
    deployed (?:is|are)_(?:now_)?(?:installed|live|ready|fixed|done|working|in_place|saved) pushed merged
    published released reverted everything_(?:is|works|passes) listo hecho fertig erledigt terminé pronto
    ^all ^both committed gone""",
    "完了 完成 완료 全部通过 已推送",
)
OFFERING = _any_of(
    r"""anything_else (?:would|do)_you_(?:like|want) ^want need_(?:any|more|help) shall_i should_i_also
    let_me_know (?:does|did)_(?:that|this)_(?:help|make|answer|work) makes?_sense
    (?:any|other|more)_questions (?:can|may)_i_help how_(?:about|can_i|are_you|is_your)
    what_(?:else|can_i|would_you_like) interested curious sounds?_good if_you(?:'d)?_(?:like|want) quieres
    algo_más noch_fragen möchtest sonst_noch autre_chose should_i_add ^fancy if_you_ever happy_to""",
    "他に ほかに 还有什么 其他问题 需要.*吗",
)
# An offer that names alternatives, or asks which, is a decision to make.
CHOOSING = _any_of("or oder ou ^(?:which|who|when|where|how_many) ^what(?!_else|_can|_would)")
